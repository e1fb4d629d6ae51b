#include "ui/monthly/monthly_actions.h"

#include "ui/monthly/monthly_dialog.h"
#include "ui/shell/page.h"

#include <QAction>

namespace onefold::ui {

QList<QAction*> monthlyActions(Page& page)
{
    const auto opening = [&page](const char* name, const QString& text, QDialog* (*make)(Page&)) {
        auto* action = new QAction(text, &page);
        action->setObjectName(QLatin1String(name));
        QObject::connect(action, &QAction::triggered, &page, [&page, make] { make(page)->open(); });
        return action;
    };
    const auto separator = [&page] {
        auto* action = new QAction(&page);
        action->setSeparator(true);
        return action;
    };
    return {separator(),
            opening("enrich", MonthlyDialog::tr("Look &Up in Another Table…"), makeEnrichDialog),
            opening("sharedValues", MonthlyDialog::tr("Find Shared &Values…"), makeSharedValuesDialog),
            opening("suppress", MonthlyDialog::tr("Remove Those on Another &List…"), makeSuppressDialog),
            opening("households", MonthlyDialog::tr("H&ouseholds…"), makeHouseholdsDialog),
            opening("askColleague", MonthlyDialog::tr("&Ask a Colleague…"), makeColleagueDialog),
            opening("reimport", MonthlyDialog::tr("Export &for Re-import…"), makeReimportDialog),
            opening("repeat", MonthlyDialog::tr("Re&peat with a New File…"), makeRepeatDialog),
            opening("history", MonthlyDialog::tr("&History of Runs…"), makeHistoryDialog),
            separator()};
}

} // namespace onefold::ui
