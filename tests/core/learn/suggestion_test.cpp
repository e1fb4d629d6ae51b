#include "core/base/parallel.h"
#include "tests/core/learn/inventor.h"
#include "tests/lists/invented_lists.h"

#include <fmt/core.h>

#include <numeric>
#include <set>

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

/// Each collection as a set of the records' numbers in `records`.
std::set<std::set<Row>> groupsOf(const LabelledTables& list, std::span<const Row> records)
{
    std::map<std::uint32_t, std::set<Row>> collections;
    for (const Placement& line : list.run(suggested(list.tables).job).lines) {
        collections[line.collection].insert(records[line.record]);
    }
    collections.erase(0);
    std::set<std::set<Row>> groups;
    std::ranges::for_each(collections, [&](const auto& collection) { groups.insert(collection.second); });
    return groups;
}

std::string subjectOfTable(std::string_view lines)
{
    return suggested({tableOf(lines)}).job.match()->subject;
}

const std::vector<std::string> contact{"first_name", "last_name", "street", "city", "zip", "phone", "email"};

} // namespace

#define VERIFY_F1(made, least)                                                                                         \
    do {                                                                                                               \
        const double f1 = (made).accuracy().f1();                                                                      \
        QVERIFY2(f1 >= (least), qPrintable(QString::number(f1)));                                                      \
    } while (false)

class SuggestionTest : public QObject {
    Q_OBJECT

private slots:
    void membersOfAHouseholdStayApart() { VERIFY_F1(Inventor().people(400, 0.3), 0.98); }
    void aCrowdOfNearCopiesSpoilsNoKey()
    {
        LabelledTables list = Inventor().people(1500, 0.3);
        std::vector<Row> rows(list.entities.size());
        std::iota(rows.begin(), rows.end(), Row{0});
        const std::size_t others = rows.size();
        rows.resize(others + 2500, 0);
        list.entities.resize(rows.size(), list.entities.front());
        Table& table = list.tables.suspects = list.tables.suspects.gathered(rows);
        for (const std::size_t column : {3U, 5U}) {
            table.replaceColumn(column, Column::generate(rows.size(), [&](Row row, std::string& text) {
                                    Random random(combineHashes(row, column));
                                    text = table.cell(row, column);
                                    text = row < others ? text : withSlips(random, text, 1, U"abcdefghij");
                                }));
        }
        QVERIFY(findingsOf(suggested(list.tables)).find("the keys miss") == std::string::npos);
        VERIFY_F1(list, 0.99);
    }
    void tracksOfAnAlbumStayApart() { VERIFY_F1(Inventor().songs(200), 0.97); }
    void branchesOfAChainStayApart() { VERIFY_F1(Inventor().shops(400), 0.96); }
    void namesakeTownsStayApart() { VERIFY_F1(Inventor().towns(600), 0.95); }
    void modelsOfARangeFindTheirOwnPartners() { VERIFY_F1(Inventor().products(120), 0.97); }

    void vehiclesAreKnownByTheirNumbers()
    {
        Random random(7);
        const auto code = [&](int length) {
            std::string text;
            while (std::ssize(text) < length) {
                text += text.size() % 3 == 2 ? static_cast<char>('0' + random.below(10))
                                             : static_cast<char>('A' + random.below(26));
            }
            return text;
        };
        std::string lines = "VIN,Registration,Make,Year,Depot";
        for (std::size_t vehicle = 0; vehicle < 1500; ++vehicle) {
            const std::string plate = code(7);
            lines += fmt::format("\n{},{},Ford,{},{}", code(17), plate, 2015 + vehicle % 5,
                                 vehicle % 2 == 0 ? "Leeds" : "Derby");
            lines += vehicle % 10 == 0 ? fmt::format("\n,{},Ford,{},Bristol", plate, 2015 + vehicle % 5) : "";
        }
        const LabelledTables fleet{{tableOf(lines)}};
        const Job job = suggested(fleet.tables).job;
        QCOMPARE(job.match()->subject, "item");
        QCOMPARE(fleet.run(job).duplicateCount, 150U);
    }

    void sonsStayApartByWhateverTellsThem()
    {
        for (const auto& [header, father, son] :
             {std::tuple("birth year", "1950", "1978"), std::tuple("segundo apellido", "Molina", "Flores")}) {
            const std::string table = fmt::format("first name,apellido,{0},street,zip\n"
                                                  "Pablo,Ruiz,{1},12 Mill Road,97301\n"
                                                  "Pablo,Ruiz,{2},12 Mill Road,97301\n"
                                                  "PABLO,RUIZ,{1},12 Mill Rd,97301",
                                                  header, father, son);
            const LabelledTables list{{tableOf(table)}, {1, 2, 1}};
            QCOMPARE(list.accuracy().f1(), 1.0);
        }
    }

    void columnsThatVaryUnderOneNameTellArticlesApart()
    {
        std::string lines = "Bezeichnung,Hersteller,Werkstoff,Stärke";
        for (int norm = 0; norm < 30; ++norm) {
            for (const char* steel : {"Messing", "Edelstahl", "Titan"}) {
                for (const int width : {4, 5, 6, 8}) {
                    lines += fmt::format("\nSchraube DIN {},Oakley,{},{}", 900 + norm, steel, width);
                }
            }
        }
        const LabelledTables bolts{{tableOf(lines + "\nSCHRAUBE DIN 907,Oakley,Titan,5")}};
        QCOMPARE(bolts.run(suggested(bolts.tables).job).duplicateCount, 1U);
    }

    void aTableWithNoNameIsKnownByAllThatVaries()
    {
        std::string lines = "Brand,Profile,Rim,Load";
        for (int row = 0; row < 120; ++row) {
            lines += fmt::format("\n{},{},{},{}", row % 2 == 0 ? "Oakley" : "Elmwood", 45 + row / 2 % 5 * 5,
                                 15 + row / 10 % 4, 80 + row / 40);
        }
        const LabelledTables tyres{{tableOf(lines + "\nOakley,45,15,80")}};
        QCOMPARE(tyres.run(suggested(tyres.tables).job).duplicateCount, 1U);
    }

    void giftsAndPerformancesOfOneNameStayApart()
    {
        std::string gifts = "Donor,Gift Date,Gift Amount";
        std::string events = "Event Name,Date,Price";
        for (int row = 0; row < 60; ++row) {
            const std::string date = fmt::format("2025-{:02}-{:02}", 1 + row % 12, 1 + row % 25);
            gifts += fmt::format("\n{},{},{}", std::array{"Ann Lee", "Tom Reyes", "Dana Oakley"}.at(row % 3), date,
                                 20 + row);
            events += fmt::format("\n{},{},15", row % 2 == 0 ? "The Winter Fair" : "Jazz in the Park", date);
        }
        for (const std::string& lines :
             {gifts + "\nANN LEE,2025-01-01,20.00", events + "\nTHE WINTER FAIR,2025-01-01,15"}) {
            const LabelledTables list{{tableOf(lines)}};
            QCOMPARE(list.run(suggested(list.tables).job).duplicateCount, 1U);
        }
    }

    void saysWhatARowIsAndWhatIsBlank()
    {
        const Suggestion suggestion = suggested(Inventor().people(200, 0.3).tables);
        QCOMPARE(suggestion.findings.at(0), "Each row is taken for a person, known by c2, c3, c4, c5, c6, c7.");
        QCOMPARE(suggestion.findings.at(1), "Treated as blank: \"000-000-0000\" in c6.");
        QCOMPARE(describe(suggestion.job.cleaning.front().front()), "Treat 000-000-0000 as blank in c6");
    }

    void theFieldsSayWhatARowIs()
    {
        QCOMPARE(subjectOfTable("first name,last name,company,email\nAnn,Lee,Oak Ltd,ann@oak.example"), "person");
        QCOMPARE(subjectOfTable("company,contact name,VAT id\nOak GmbH,Ann Lee,DE136695976"), "organisation");
        QCOMPARE(subjectOfTable("street,town\n12 Mill Road,Leeds"), "address");
        QCOMPARE(subjectOfTable("product,manufacturer\nHex bolt 8 mm,Oak Ltd"), "product");
        QCOMPARE(subjectOfTable("book title,author\nThe Mill by the River,Ann Lee"), "title");
        QCOMPARE(subjectOfTable("serial number,model\nJ28P64JJ,PowerEdge R650"), "item");
        QCOMPARE(subjectOfTable("asset tag,item name\nA-1041,Oak desk\nA-1042,Oak desk\nA-1057,Oak desk"), "item");
        QCOMPARE(
            subjectOfTable("company,street,unit\nOak Ltd,4 Mill Road,1\nOak Ltd,4 Mill Road,2\nOak Ltd,4 Mill Road,3\n"
                           "Oak Ltd,4 Mill Road,4"),
            "address");
        QCOMPARE(subjectOfTable("vendor,invoice no,amount\nOak Ltd,INV-1041,12.50"), "transaction");
        QCOMPARE(subjectOfTable("name,email,order no,amount\nAnn Lee,ann@oak.example,1041,12.50"), "person");
    }

    void theStewardCanSayWhatARowIs()
    {
        const LabelledTables made{{tableOf("name,street,zip\nAnn Lee,12 Mill Road,97301\nTom Reyes,12 Mill Rd,97301")}};
        Progress progress;
        QCOMPARE(made.run(suggested(made.tables).job).duplicateCount, 0U);
        QCOMPARE(made.run(suggestJob(made.tables, {}, progress, {Subject::Address}).job).duplicateCount, 1U);
        VERIFY_CONTAINS(errorOf([&] { suggestJob({tableOf("name\nAnn Lee")}, {}, progress, {Subject::Address}); }),
                        "which address");
    }

    void columnsThatIdentifyNothingChangeNothing()
    {
        LabelledTables made = inventPeople({.rows = 1000, .columns = contact});
        const std::string job = jobToJson(suggested(made.tables).job);
        Random random(1);
        for (int extra = 0; extra < 60; ++extra) {
            Column column;
            while (column.size() < made.entities.size()) {
                const std::string number = std::to_string(10 + random.below(extra % 3 == 0 ? 90'000 : 18));
                column.append(extra % 3 == 0 ? number : extra % 3 == 1 ? "2021-03-" + number : "Stage " + number);
            }
            made.tables.suspects.addColumn("Field_" + std::to_string(extra), std::move(column));
        }
        QCOMPARE(jobToJson(suggested(made.tables).job), job);
    }

    void theOrderOfRowsAndColumnsChangesNothing()
    {
        Random random(1);
        for (const LabelledTables& list :
             {inventPeople({.rows = 1500, .columns = contact, .slip = 0.15, .blank = 0.25}),
              inventPeople({.rows = 800, .columns = contact, .copy = 0.5, .blank = 0.3}).inTwo(),
              inventFirms({.rows = 600, .columns = {"company", "street", "city", "vat_id"}, .change = 0.3}),
              inventProducts({.rows = 600, .columns = {"product", "brand"}, .copy = 0.5, .change = 0.3}).inTwo()}) {
            std::vector<Row> one;
            std::vector<Row> other;
            const LabelledTables first = list.shuffled(random, one);
            const LabelledTables second = list.shuffled(random, other);
            QCOMPARE(jobToJson(suggested(first.tables).job), jobToJson(suggested(second.tables).job));
            QVERIFY(groupsOf(first, one) == groupsOf(second, other));
        }
    }

    void aVagueRecordJoinsNeitherOfTwoRelatives()
    {
        QCOMPARE(collectionsOf({tableOf("first name,last name,street,zip\n"
                                        "John,Quince,12 Mill Road,97301\n"
                                        "Jane,Quince,12 Mill Road,97301\n"
                                        "J.,Quince,12 Mill Rd,97301")}),
                 "0,0,0");
    }

    void sisterFirmsWithTwoVatIdsStayApartAlsoThroughABlank()
    {
        const std::string groups = collectionsOf({tableOf("company,street,VAT id\n"
                                                          "Quince Optik GmbH,Mühlenweg 4,DE136695976\n"
                                                          "Quince Optik GmbH,Mühlenweg 4,DE811128135\n"
                                                          "Quince Optik,Muehlenweg 4,")});
        QVERIFY2(groups == "0,0,0" || groups[0] != groups[2], groups.c_str());
    }

    void findsTheNamesOfTwoCataloguesAndSeesOneToOne()
    {
        const Suggestion suggestion = suggested(Inventor().products(60).tables);
        VERIFY_CONTAINS(findingsOf(suggestion), "known by c2; and in the second table by c3");
        QCOMPARE(suggestion.job.match()->linkMode, LinkMode::OneToOne);
    }

    void aLinkWithSeveralPartnersIsNotOneToOne()
    {
        const Table people = Inventor().people(200, 0.6).tables.suspects;
        std::array<std::vector<Row>, 2> halves;
        for (Row row = 0; row < people.rowCount(); ++row) {
            halves.at(row % 2).push_back(row);
        }
        QVERIFY(suggested({people.gathered(halves[0]), people.gathered(halves[1])}).job.match()->linkMode !=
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
        VERIFY_CONTAINS(jobToJson(suggested(made.tables).job), "Names swapped");
        VERIFY_F1(made, 0.97);
    }

    void refusesTablesWithNothingToCompare()
    {
        VERIFY_CONTAINS(errorOf([] { suggested({tableOf("id\n1\n2\n3")}); }), "No column says which");
        VERIFY_CONTAINS(errorOf([] { suggested({tableOf("name\nOak\nElm"), tableOf("price\n1.50\n22.75")}); }),
                        "No column of both tables");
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
