#include "core/base/random.h"
#include "core/text/normalize.h"
#include "core/workflow/tables/profile.h"
#include "core/workflow/tables/row_view.h"
#include "tests/support/testing.h"

#include <numeric>

using namespace onefold;
using namespace onefold::test;

namespace {

std::string shown(const std::string& cells, const RowView& view)
{
    const Table table = tableOf("a\n" + cells);
    Progress progress;
    return cellsOf(table.gathered(viewRows(table, view, progress)), "a");
}

Table randomTable(std::size_t rowCount)
{
    static constexpr auto pieces = std::to_array<std::string_view>(
        {"a", "B", "b", "É", "e", " ", "@", "the same long start, well past the sixty-four bytes that keys reach "});
    Random random(rowCount);
    Table table;
    for (const char* name : {"a", "b"}) {
        Column cells;
        while (cells.size() < rowCount) {
            std::string text;
            for (std::size_t count = random.below(5); count > 0; --count) {
                text += random.pick(pieces);
            }
            cells.append(text);
        }
        table.addColumn(name, cells);
    }
    return table;
}

std::vector<Row> allRows(const Table& table)
{
    std::vector<Row> rows(table.rowCount());
    std::iota(rows.begin(), rows.end(), 0);
    return rows;
}

} // namespace

class RowViewTest : public QObject {
    Q_OBJECT

private slots:
    void sortsByWhatAColumnHolds()
    {
        QCOMPARE(shown("10\n\n9\nn/a\n-2.5\n100\n0", {.sortColumn = 0}), "-2.5,0,9,10,100,n/a,");
        QCOMPARE(shown("10\n\n9\n100", {.sortColumn = 0, .descending = true}), "100,10,9,");
        QCOMPARE(shown("9007199254740993\n9007199254740992", {.sortColumn = 0}), "9007199254740992,9007199254740993");
        QCOMPARE(shown("13/01/2021\n02/03/2020\n01/04/2020", {.sortColumn = 0}), "02/03/2020,01/04/2020,13/01/2021");
        QCOMPARE(shown("zoe\nÉmile\nemil\nAnn", {.sortColumn = 0}), "Ann,emil,Émile,zoe");
    }

    void sortsLikeAStableSort()
    {
        const Table table = randomTable(70'000);
        const DistinctValues texts = normalizedValues(table.column(0));
        for (const bool descending : {false, true}) {
            std::vector<Row> expected = allRows(table);
            std::ranges::stable_sort(expected, [&](Row a, Row b) {
                if (texts[a].empty() || texts[b].empty()) {
                    return !texts[a].empty();
                }
                return descending ? texts[a] > texts[b] : texts[a] < texts[b];
            });
            Progress progress;
            QVERIFY(viewRows(table, {.sortColumn = 0, .descending = descending}, progress) == expected);
        }
    }

    void searchesLikeAPlainLoop()
    {
        const Table table = randomTable(5000);
        for (const std::vector<std::string>& words :
             {std::vector<std::string>{"ab"}, {"e"}, {"@e", "bb"}, {"sixty-four"}}) {
            std::vector<Row> expected = allRows(table);
            std::string query;
            for (const std::string& word : words) {
                query += word + ' ';
                std::erase_if(expected, [&](Row row) {
                    return (normalized(table.cell(row, 0)) + ' ' + normalized(table.cell(row, 1))).find(word) ==
                           std::string::npos;
                });
            }
            Progress progress;
            QVERIFY(!expected.empty() && viewRows(table, {.search = query}, progress) == expected);
        }
    }

    void filters()
    {
        using enum RowFilter::Test;
        const auto names = [](RowFilter::Test test, const std::string& text) {
            return shown("Oak\nÖAK\nSoak 2\n \nElm", {.filters = {{0, test, text}}});
        };
        QCOMPARE(names(Contains, "oak"), "Oak,ÖAK,Soak 2");
        QCOMPARE(names(DoesNotContain, "oak"), " ,Elm");
        QCOMPARE(names(Is, "oak"), "Oak,ÖAK");
        QCOMPARE(names(IsExactly, "Oak"), "Oak");
        QCOMPARE(names(StartsWith, "s"), "Soak 2");
        QCOMPARE(names(IsBlank, ""), " ");
        QCOMPARE(names(HasPattern, "Aa"), "Oak,Elm");
        QCOMPARE(names(AtMost, "f"), "Elm");
        QCOMPARE(shown("9\n10\n\n100", {.filters = {{0, AtLeast, "10"}, {0, IsNot, "100"}}}), "10");
        VERIFY_CONTAINS(errorOf([] { shown("9", {.filters = {{0, AtLeast, "ten"}}}); }), "is not a number");
    }

    void canBeCancelled()
    {
        Progress progress;
        progress.cancel();
        QCOMPARE(errorOf([&] { viewRows(tableOf("a\n1"), {}, progress); }), "Cancelled");
    }

    void profilesAColumn()
    {
        Progress progress;
        const auto profiles =
            profileColumns(tableOf("zip,born\nLS1 4AP,\nZoë,2020-01-31\n ,\nZoë,\nAnnabel,"), progress);
        QCOMPARE(textOf(profileTable(profiles)),
                 "column,kind,rows,blanks,distinct,min_length,mean_length,max_length,top_values,top_patterns,invalid,"
                 "top_invalid\n"
                 "zip,text,5,1,3,3,5.0,7,Zoë (2); LS1 4AP (1); Annabel (1),Aa (3); AA9 9AA (1),,\n"
                 "born,date,5,4,1,10,10.0,10,2020-01-31 (1),9999-99-99 (1),0,\n");
        QCOMPARE(profiles[0].rowsByLength, (std::vector<std::size_t>{0, 0, 0, 2, 0, 0, 0, 2}));
    }
};

QTEST_APPLESS_MAIN(RowViewTest)
#include "row_view_test.moc"
