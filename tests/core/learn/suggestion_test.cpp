#include "core/base/parallel.h"
#include "core/workflow/files/input.h"
#include "tests/core/learn/labelled_tables.h"

using namespace onefold;
using namespace onefold::test;

namespace {

std::string findingsOf(const Suggestion& suggestion)
{
    std::string text;
    for (const std::string& finding : suggestion.findings) {
        text += finding + '\n';
    }
    return text;
}

std::string collectionsOf(const MatchTables& tables)
{
    Progress progress;
    return cellsOf(resultTable(LabelledTables{tables}.run(suggested(tables).job), progress), "CollectionNumber");
}

LabelledTables publicSet(const std::string& name)
{
    Progress progress;
    const auto pathOf = [&](const std::string& file) { return publicData("labelled/" + name + "/" + file + ".csv"); };
    const auto read = [&](const std::string& file) {
        return readInput({.location = pathOf(file).string()}, progress).rows;
    };
    LabelledTables set{std::filesystem::exists(pathOf("left")) ? MatchTables{read("left"), read("right")}
                                                               : MatchTables{read("records")}};
    // The truth lists the records in order.
    const DistinctValues entities = distinctValues(read("truth").column(1));
    set.entities.assign(entities.ids.begin(), entities.ids.end());
    return set;
}

double f1Of(const LabelledTables& made)
{
    return made.accuracyOf(made.run(suggested(made.tables).job)).f1();
}

} // namespace

#define VERIFY_F1(made, least)                                                                                         \
    do {                                                                                                               \
        const double f1 = f1Of(made);                                                                                  \
        QVERIFY2(f1 >= (least), qPrintable(QString::number(f1)));                                                      \
    } while (false)

class SuggestionTest : public QObject {
    Q_OBJECT

private slots:
    void membersOfAHouseholdStayApart() { VERIFY_F1(Inventor().people(400, 0.3), 0.98); }
    void tracksOfAnAlbumStayApart() { VERIFY_F1(Inventor().songs(200), 0.97); }
    void branchesOfAChainStayApart() { VERIFY_F1(Inventor().shops(400), 0.96); }
    void namesakeTownsStayApart() { VERIFY_F1(Inventor().towns(600), 0.95); }
    void modelsOfARangeFindTheirOwnPartners() { VERIFY_F1(Inventor().products(120), 0.97); }

    void publicSetsReachTheirTargets()
    {
        REQUIRE_PUBLIC_DATA();
        VERIFY_F1(publicSet("cora"), 0.86);
        VERIFY_F1(publicSet("abt_buy"), 0.95);
        VERIFY_F1(publicSet("fodors_zagats"), 0.99);
    }

    void saysWhatEachColumnHoldsAndWhatIsBlank()
    {
        const Suggestion suggestion = suggested(Inventor().people(200, 0.3).tables);
        QCOMPARE(findingsOf(suggestion).substr(0, findingsOf(suggestion).find('\n')),
                 "Columns: c2 (given names), c3 (names), c4 (dates), c5 (street addresses), c6 (phone numbers), c7 "
                 "(e-mail addresses).");
        VERIFY_CONTAINS(findingsOf(suggestion), "Left out: c1 (row ids).");
        VERIFY_CONTAINS(findingsOf(suggestion), "Treated as blank: \"000-000-0000\" in c6.");
        QCOMPARE(describe(suggestion.job.cleaning.front().front()), "Treat 000-000-0000 as blank in c6");
        VERIFY_CONTAINS(findingsOf(suggested(Inventor().towns(100).tables)), "c3 and c4 (coordinates)");
    }

    void pairsColumnsByTheirValuesAndSeesOneToOne()
    {
        const Suggestion suggestion = suggested(Inventor().products(60).tables);
        VERIFY_CONTAINS(findingsOf(suggestion), "c2 = c3 (text), c3 = c2 (numbers)");
        QVERIFY(suggestion.job.match->linkMode == LinkMode::OneToOne);
    }

    void aLinkWithSeveralPartnersIsNotOneToOne()
    {
        const Table people = Inventor().people(200, 0.6).tables.suspects;
        std::array<std::vector<Row>, 2> halves;
        for (Row row = 0; row < people.rowCount(); ++row) {
            halves.at(row % 2).push_back(row);
        }
        QVERIFY(suggested({people.gathered(halves[0]), people.gathered(halves[1])}).job.match->linkMode !=
                LinkMode::OneToOne);
    }

    void aTableWithNoDuplicatesGetsARuleThatWouldStillFindOne()
    {
        LabelledTables made = Inventor().people(400, 0);
        const Suggestion suggestion = suggested(made.tables);
        QVERIFY(!suggestion.expectsDuplicates);
        VERIFY_CONTAINS(findingsOf(suggestion), "no duplicates");
        QCOMPARE(made.run(suggestion.job).duplicateCount, 0U);

        made.tables.suspects = made.tables.suspects.gathered(std::array<Row, 4>{0, 1, 2, 0});
        QCOMPARE(made.run(suggestion.job).duplicateCount, 1U);
    }

    void tinyTables()
    {
        QCOMPARE(collectionsOf({tableOf("id,name,street,born\n"
                                        "1,Martha Oak,12 Mill Road,1980-03-04\n"
                                        "2,Peter Oak,12 Mill Road,1951-11-20\n"
                                        "3,Marhta Oak,12 Mill Rd,1980-03-04\n"
                                        "4,Susan Quince,7 High Street,1999-01-30\n"
                                        "5,Thomas Elm,230 Park Avenue,1964-07-12")}),
                 "1,0,1,0,0");
        QCOMPARE(
            collectionsOf({tableOf("firm\nOak Holdings Ltd\nBirch Dental Care\nOak Holdings Ltd.\nElm Motor Works")}),
            "1,0,1,0");
        QCOMPARE(collectionsOf({tableOf("name\nOak\nElm")}), "0,0");
        QCOMPARE(collectionsOf({tableOf("name\nOak\nOak")}), "1,1");
        QCOMPARE(collectionsOf({tableOf("name\nOak")}), "0");
        QCOMPARE(collectionsOf({tableOf("name,town")}), "");
        QCOMPARE(collectionsOf({tableOf("name\nOak\nElm"), tableOf("name")}), "0,0");
    }

    void rowsThatAreAllAlikeAreOneGroup()
    {
        const MatchTables tables{tableOf("name,town\nOak,Leeds").gathered(std::vector<Row>(50))};
        QCOMPARE(LabelledTables{tables}.run(suggested(tables).job).duplicateCount, 49U);
    }

    void swappedNamesAreFound()
    {
        LabelledTables made = Inventor().people(300, 0.3);
        Table& table = made.tables.suspects;
        const std::array names{table.sharedColumn(1), table.sharedColumn(2)};
        for (const std::size_t side : {0U, 1U}) {
            table.replaceColumn(1 + side, Column::generate(table.rowCount(), [&](Row row, std::string& text) {
                                    text = (*names.at(row % 10 == 0 ? 1 - side : side))[row];
                                }));
        }
        VERIFY_CONTAINS(jobToJson(suggested(made.tables).job), "c2 and c3 swapped");
        VERIFY_F1(made, 0.97);
    }

    void refusesTablesWithNothingToCompare()
    {
        VERIFY_CONTAINS(errorOf([] { suggested({tableOf("id\n1\n2\n3")}); }), "nothing but row ids");
        VERIFY_CONTAINS(errorOf([] { suggested({tableOf("name\nOak\nElm"), tableOf("price\n1.50\n22.75")}); }),
                        "no column of one table");
    }

    void theJobIsTheSameOnAnyNumberOfThreadsAndSurvivesSaving()
    {
        for (const LabelledTables& made : {Inventor().people(300, 0.3), Inventor().products(60)}) {
            const Job job = suggested(made.tables).job;
            limitThreads(1);
            const std::string alone = jobToJson(suggested(made.tables).job);
            limitThreads(0);
            QCOMPARE(alone, jobToJson(job));
            QCOMPARE(made.run(jobFromJson(alone)).duplicateCount, made.run(job).duplicateCount);
        }
    }
};

QTEST_GUILESS_MAIN(SuggestionTest)
#include "suggestion_test.moc"
