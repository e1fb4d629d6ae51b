#include "ui/start/errands.h"

#include <QCoreApplication>

namespace onefold::ui {
namespace {

QString tr(const char* text)
{
    return QCoreApplication::translate("Errands", text);
}

} // namespace

std::span<const Errand> errands()
{
    static const std::vector<Errand> all{
        {nullptr, "match", tr("Find duplicates"), tr("One record for each person or thing"), {tr("Choose the list")}},
        {"enrich",
         "search",
         tr("Look up in another table"),
         tr("Bring columns from the best partner"),
         {tr("Choose the rows to look up"), tr("Choose the table to look in")}},
        {"combineTables",
         "combine",
         tr("Combine lists"),
         tr("Several sources under one header"),
         {tr("Choose the first list"), tr("Choose another list")}},
        {"suppress",
         "remove",
         tr("Remove those on a list"),
         tr("Such as a do-not-mail file"),
         {tr("Choose the table to check"), tr("Choose the list of those to remove")}},
        {"households", "start", tr("Write to households"), tr("One letter for each home"), {tr("Choose the list")}},
        {"spellings", "edit", tr("One spelling"), tr("Make a column's variants agree"), {tr("Choose the list")}},
        {"sharedValues", "key", tr("Find shared values"), tr("Two payees with one account"), {tr("Choose the list")}}};
    return all;
}

} // namespace onefold::ui
