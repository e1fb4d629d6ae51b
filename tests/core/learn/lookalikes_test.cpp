#include "tests/lists/invented_lists.h"
#include "tests/support/testing.h"

#include <fmt/core.h>

using namespace onefold;
using namespace onefold::test;

namespace {

using Columns = std::vector<std::string>;

/// A tidy list, in which a lookalike is the only reason to go wrong.
Habits tidy(std::size_t rows, Columns columns)
{
    return {.seed = rows,
            .rows = rows,
            .columns = std::move(columns),
            .relative = 0.5,
            .slip = 0.02,
            .blank = 0.02,
            .change = 0.02};
}

/// Two lists of the same things, each with its own columns.
LabelledTables inTwoForms(const LabelledTables& list, const Columns& first, const Columns& second)
{
    LabelledTables link = list.inTwo();
    const auto keep = [](Table& table, const Columns& columns) {
        const Table all = std::exchange(table, {});
        for (std::size_t column = 0; column < all.columnCount(); ++column) {
            if (const std::string& name = all.names()[column]; std::ranges::count(columns, name) > 0) {
                table.addColumn(name.starts_with("cyrillic_") ? name.substr(name.find('_') + 1) : name, all, column);
            }
        }
    };
    keep(link.tables.suspects, first);
    keep(*link.tables.candidates, second);
    return link;
}

LabelledTables listOf(std::string_view kind, std::size_t rows)
{
    const auto people = [&](Columns columns, double copy = 0.15, double namesake = 0.03, double sharedEmail = 0.1) {
        Habits habits = tidy(rows, std::move(columns));
        std::tie(habits.copy, habits.namesake, habits.sharedEmail) = std::tuple(copy, namesake, sharedEmail);
        return inventPeople(habits);
    };
    const auto with = [&](double copy, Columns columns) {
        Habits habits = tidy(rows, std::move(columns));
        habits.copy = copy;
        return habits;
    };
    const Columns contact{"first_name", "last_name", "email", "phone", "street", "city", "zip"};
    const Columns born{"first_name", "last_name", "email", "phone", "street", "city", "zip", "dob"};
    const std::map<std::string_view, std::function<LabelledTables()>> kinds{
        {"a suffix in a column",
         [&] { return people({"first_name", "last_name", "suffix", "email", "phone", "street", "zip"}, 0.15, 0.4); }},
        {"a suffix in the name", [&] { return people({"name", "email", "phone", "street", "zip"}, 0.15, 0.4); }},
        {"couples with one e-mail", [&] { return people(contact, 0.15, 0, 0.9); }},
        {"spouses in two lists", [&] { return people(born, 0.4, 0).inTwo(); }},
        {"last comma first", [&] { return people({"name", "street", "city", "zip", "email", "phone"}, 0.3, 0); }},
        {"two scripts",
         [&] {
             return inTwoForms(
                 people({"first_name", "last_name", "cyrillic_first_name", "cyrillic_last_name", "dob"}, 0.5, 0),
                 {"first_name", "last_name", "dob"}, {"cyrillic_first_name", "cyrillic_last_name", "dob"});
         }},
        {"two phones against one",
         [&] {
             return inTwoForms(people({"first_name", "last_name", "name", "phone", "mobile"}, 0.5, 0),
                               {"first_name", "last_name", "phone", "mobile"}, {"name", "mobile"});
         }},
        {"flats", [&] { return inventAddresses(with(0.15, {"street", "city", "zip"})); }},
        {"flats with no duplicates", [&] { return inventAddresses(with(0, {"street", "city", "zip"})); }},
        {"one line against a split address",
         [&] {
             return inTwoForms(inventAddresses(with(0.5, {"street", "city", "zip", "address"})),
                               {"street", "city", "zip"}, {"address"});
         }},
        {"sizes of one article",
         [&] { return inventProducts(with(0.15, {"part_number", "product", "brand", "price"})); }},
        {"articles with no duplicates",
         [&] { return inventProducts(with(0, {"part_number", "product", "brand", "price"})); }},
        {"sizes and colours in columns",
         [&] { return inventGarments(with(0.15, {"product", "brand", "colour", "size"})); }},
        {"invoices",
         [&] { return inventInvoices(with(0.15, {"vendor", "invoice_number", "invoice_date", "amount"})); }},
        {"lines of invoices",
         [&] { return inventInvoices(with(0.15, {"vendor", "invoice_number", "invoice_date", "amount", "sku"})); }},
        {"names and employers", [&] { return people({"first_name", "last_name", "company"}, 0.15, 0); }},
        {"sister firms", [&] { return inventFirms(with(0.2, {"company", "street", "city", "phone", "vat_id"})); }}};
    return kinds.at(kind)();
}

} // namespace

class LookalikesTest : public QObject {
    Q_OBJECT

private slots:
    void smallCasesAreWhollyRight_data()
    {
        QTest::addColumn<QString>("folder");
        for (const auto& entry : std::filesystem::directory_iterator(sourceFile("tests/cases/matching"))) {
            QTest::newRow(entry.path().filename().string().c_str()) << QString::fromStdString(entry.path().string());
        }
    }

    void smallCasesAreWhollyRight()
    {
        QFETCH(QString, folder);
        const Accuracy accuracy = readLabelled(folder.toStdString()).accuracy();
        QCOMPARE(accuracy.found, accuracy.right);
        QCOMPARE(accuracy.right, accuracy.truths);
    }

    void eachKindHoldsAtEverySize_data()
    {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<int>("rows");
        for (const char* kind :
             {"a suffix in a column", "a suffix in the name", "couples with one e-mail", "spouses in two lists",
              "last comma first", "two scripts", "two phones against one", "flats", "flats with no duplicates",
              "one line against a split address", "sizes of one article", "articles with no duplicates", "sister firms",
              "lines of invoices", "names and employers"}) {
            for (const int rows : {40, 400, 4000}) {
                QTest::addRow("%s, %d", kind, rows) << QString(kind) << rows;
            }
        }
    }

    void eachKindHoldsAtEverySize()
    {
        QFETCH(QString, kind);
        QFETCH(int, rows);
        const Accuracy accuracy = listOf(kind.toStdString(), static_cast<std::size_t>(rows)).accuracy();
        const std::string figures =
            fmt::format("{} right of {} found and {} true", accuracy.right, accuracy.found, accuracy.truths);
        // A slip can make one flat's number another's, and a blank can hide all that tells two apart.
        QVERIFY2(accuracy.found - accuracy.right <= 0.02 * accuracy.found + rows / 1000.0 + (rows > 40 ? 1 : 0),
                 figures.c_str());
        QVERIFY2(accuracy.truths - accuracy.right <= 0.08 * accuracy.truths + 1, figures.c_str());
    }

    void variantsAndInvoicesStayApartAtSomeCostInCopies()
    {
        for (const char* kind : {"sizes and colours in columns", "invoices"}) {
            for (const std::size_t rows : {400, 4000}) {
                const Accuracy accuracy = listOf(kind, rows).accuracy();
                QVERIFY2(accuracy.precision() >= 0.98 && accuracy.recall() >= 0.85, kind);
            }
        }
    }
};

QTEST_GUILESS_MAIN(LookalikesTest)
#include "lookalikes_test.moc"
