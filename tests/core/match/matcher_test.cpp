#include "core/learn/accuracy.h"
#include "core/match/explanation.h"
#include "core/match/group/grouping.h"
#include "core/match/problems.h"
#include "core/match/tuning.h"
#include "core/workflow/tuning/matching.h"
#include "tests/support/matching.h"
#include "tests/support/random_matching.h"
#include "tests/support/testing.h"

using namespace onefold;
using namespace onefold::test;

namespace {

std::string keysOf(std::string_view lines, const MatchKey& key)
{
    Progress progress;
    return cellsOf(tableWithKeys(tableOf(lines), {&key, 1}, progress), "MatchKey1");
}

Table numbered(std::size_t rows, std::string_view zip, bool areAlike)
{
    Table table;
    table.addColumn(
        "name", Column::generate(rows, [&](Row row, std::string& text) { text = std::to_string(areAlike ? 0 : row); }));
    table.addColumn("zip", Column::generate(rows, [&](Row, std::string& text) { text = zip; }));
    return table;
}

const MatchSettings oneEdit{.rule = comparing("name", "EditDistance", 75)};

} // namespace

class MatcherTest : public QObject {
    Q_OBJECT

private slots:
    void writesTheMatchColumns()
    {
        Progress progress;
        QCOMPARE(textOf(resultTable(match({tableOf("name\nelm\nmaple\nMABLE\nmaple ")}, oneEdit), progress)),
                 "MatchRecordType,MatchScore,HasDuplicate,CollectionNumber,ExpressMatched,name\n"
                 "U,0,N,0,,elm\nS,0,Y,1,,maple\nD,80,D,1,N,MABLE\nD,100,D,1,N,maple \n");
        MatchSettings numbering = oneEdit;
        numbering.numberUniques = true;
        QCOMPARE(column(match({tableOf("name\nelm\nmaple\noak\nmable")}, numbering)), "1,2,3,2");
    }

    void aChainDoesNotMergeStrangersInAnyRowOrder()
    {
        std::array<std::string, 4> words{"card", "cold", "cord", "ward"};
        std::optional<std::vector<std::string>> expected;
        do {
            const MatchResult result =
                match({tableOf("name\n" + words[0] + "\n" + words[1] + "\n" + words[2] + "\n" + words[3])}, oneEdit);
            std::vector<std::string> together;
            for (const Placement& a : result.lines) {
                for (const Placement& b : result.lines) {
                    if (a.collection != 0 && a.collection == b.collection) {
                        together.push_back(words.at(a.record) + words.at(b.record));
                    }
                }
            }
            std::ranges::sort(together);
            QVERIFY(!std::ranges::binary_search(together, "coldward"));
            QCOMPARE(together, expected.value_or(together));
            expected = together;
        } while (std::ranges::next_permutation(words).found);
    }

    void theOtherGroupingsFollowChainsOrSuspects()
    {
        MatchSettings settings = oneEdit;
        const MatchTables chain{tableOf("name\ncold\ncord\ncard\nward")};
        settings.grouping = Grouping::Connected;
        QCOMPARE(column(match(chain, settings)), "1,1,1,1");
        settings.grouping = Grouping::Suspect;
        QCOMPARE(column(match(chain, settings)), "1,1,2,2");
    }

    void blankKeysMakeNoPairs()
    {
        const MatchResult result =
            match({numbered(10'000, " ", false)}, {.rule = oneEdit.rule, .keys = {parseKey("zip", {})}});
        QCOMPARE(result.plan().blocking.pairCount(), 0U);
    }

    void aHugeBlockIsRefusedByName()
    {
        const std::string message = errorOf(
            [] { match({numbered(200'000, "00000", false)}, {.rule = oneEdit.rule, .keys = {parseKey("zip", {})}}); });
        VERIFY_CONTAINS(message, "The key zip makes 19,999,900,000 pairs");
        VERIFY_CONTAINS(message, "\"00000\"");
    }

    void identicalRecordsCountOnce()
    {
        const MatchResult result =
            match({numbered(200'000, "00000", true)}, {.rule = oneEdit.rule, .keys = {parseKey("zip", {})}});
        QCOMPARE(result.duplicateCount, 199'999U);
        QCOMPARE(result.matches.pairCount(), 19'999'900'000U);
    }

    void anOverlongValueIsComparedForEqualityOnly()
    {
        const std::string essay(40'000, 'a');
        const Table table = tableOf("name,n\nanna,1\n" + essay + ",2\nanne,3\n" + essay + "b,4\n" + essay + ",5");
        for (const char* algorithm : {"EditDistance", "JaroWinklerDistance"}) {
            Progress progress;
            const MatchSettings settings{.rule = comparing("name", algorithm, 75),
                                         .keys = {parseKey("name:1", {}), parseKey("n", {})}};
            QCOMPARE(column(Matcher().match({table}, settings, {}, progress)), "1,2,1,0,2");
            VERIFY_CONTAINS(progress.notices().at(0), R"(Rows 2, 4, 5: the value in "name" has more than 32,767)");
        }
    }

    void aCrowdOfNearCopiesIsOneGroupAndCostsFewPairs()
    {
        Table table;
        table.addColumn("name", Column::generate(9000, [](Row row, std::string& text) {
                            Random random(row);
                            text = row % 3 == 0
                                       ? std::to_string(mixBits(row))
                                       : withSlips(random, "maximiliane oberhuber-lindqvist", 3, U"abcdefghijk");
                        }));
        table.addColumn("alias", table, 0);
        RuleNode oneSided = oneEdit.rule;
        oneSided.candidateField = "alias";
        for (const MatchSettings& settings :
             {oneEdit, MatchSettings{.rule = oneSided, .grouping = Grouping::Connected},
              MatchSettings{.rule = oneEdit.rule, .weighRivals = true, .pairFloor = 30}}) {
            const MatchResult result = match({table}, settings);
            QCOMPARE(result.collectionCount, 1U);
            QCOMPARE(result.duplicateCount, 5999U);
            QVERIFY(result.matches.links->all().size() < 100'000);
        }
    }

    void nearestNeighboursMeetWithinTheirKey()
    {
        const RuleNode any = comparing("name", "EditDistance", 0);
        const Table first = tableOf("name,zip\nSony KX-TG6700 phone,1\nOak garden bench,1\n,1");
        const Table second =
            tableOf("name,zip\nSony phone,1\nKXTG 6700 by Sony,1\nSony KX-TG6700 phone,2\nbench (oak),1\nxyz,1");
        const MatchResult linked = match({first, second}, {.rule = any, .keys = {parseKey("zip,name:1 nearest", {})}});
        QCOMPARE(column(linked, "name"),
                 "Sony KX-TG6700 phone,Sony phone,KXTG 6700 by Sony,Oak garden bench,bench (oak),");
        VERIFY_CONTAINS(errorOf([] { parseKey("name:0 nearest", {}); }), "from 1 to 64");
    }

    void nearestNeighboursKeepCopiesWithASlip()
    {
        constexpr Row originals = 6000;
        const auto wordOf = [](std::uint64_t number) { return std::to_string(mixBits(number) % 900 * 1'234'567); };
        Table table;
        table.addColumn("name", Column::generate(2 * originals, [&](Row row, std::string& text) {
                            Random random(row);
                            const Row entity = row % originals;
                            text = wordOf(entity) + ' ' + wordOf(entity + originals) + " holdings";
                            text = row < originals ? text : withSlips(random, text, 2, U"abc");
                        }));
        table.addColumn("entity", Column::generate(2 * originals, [](Row row, std::string& text) {
                            text = std::to_string(row % originals);
                        }));
        const MatchResult result =
            match({table}, {.rule = comparing("entity", "ExactMatch"), .keys = {parseKey("name:3 nearest", {})}});
        QVERIFY(result.collectionCount > originals * 99 / 100);
        QVERIFY(result.plan().blocking.pairCount() < 12 * originals);
    }

    void aTypedRecordIsPreparedAgainOnlyWhereItChanged()
    {
        const Table table = tableOf("name,town\nanna,york\nanne,york\nanne,york\nmaple,hull");
        const MatchSettings settings{.rule = {.children = {oneEdit.rule, comparing("town", "EditDistance")}}};
        Progress progress;
        Matcher matcher;
        const MatchResult first = matcher.match({tableOf("name,town\nmable,york"), table}, settings, {}, progress);
        const MatchResult second = matcher.match({tableOf("name,town\nanna,york"), table}, settings, {}, progress);
        QCOMPARE(column(first, "name"), "mable");
        QCOMPARE(column(second, "name"), "anna,anna,anne,anne");
        QVERIFY(first.plan().program.comparisons[1] == second.plan().program.comparisons[1]);
    }

    void cancellingStopsARun()
    {
        Progress progress;
        progress.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, Matcher().match({numbered(10, "", false)}, oneEdit, {}, progress));
    }

    void oneToOneKeepsTheBestPair()
    {
        MatchSettings settings = oneEdit;
        settings.linkMode = LinkMode::OneToOne;
        settings.uniqueCandidates = true;
        const MatchResult result =
            match({tableOf("id,name\na2,roberta\na1,robert"), tableOf("Name,id,age\nrobert,b1,9\nzoe,b2,7")}, settings);
        QCOMPARE(column(result, "id"), "a2,a1,b1,b2");
        QCOMPARE(column(result, "HasDuplicate"), "N,Y,D,U");
        QCOMPARE(column(result, "age"), ",,9,7");
    }

    void decisionsWinAlsoThroughChains()
    {
        const MatchTables table{tableOf("name\noak\nelm\nanna\nanna\nanne")};
        for (const Grouping grouping : {Grouping::Cohesive, Grouping::Connected, Grouping::Suspect}) {
            const MatchResult result = match(table, {.rule = oneEdit.rule, .grouping = grouping},
                                             {.together = {{0, 1}}, .apart = {{{2}, {3}}}});
            QCOMPARE(column(result), "1,1,2,0,2");
            QCOMPARE(column(result, "MatchScore"), "0,100,0,0,75");
        }
        const MatchResult linked = match({tableOf("name\nanna"), tableOf("name\nanna\nanna\noak")}, oneEdit,
                                         {.together = {{0, 3}}, .apart = {{{0}, {1}}}});
        QCOMPARE(column(linked, "name"), "anna,anna,oak");
        QCOMPARE(linked.lines[1].record, 2U);
    }

    void joiningTwoRecordsJoinsTheirGroups()
    {
        QCOMPARE(column(match({tableOf("name\nmaple\nmable\nanna\nanne")}, oneEdit, {.together = {{0, 2}}})),
                 "1,1,1,1");
    }

    void regroupingOneComponentEqualsAWholeRun()
    {
        for (std::uint64_t seed = 0; seed < 60; ++seed) {
            Random random(seed);
            const auto any = [&] { return static_cast<Row>(random.below(15)); };
            const Constraints decisions{.together = {{any(), any()}}, .apart = {{{any()}, {15 + any()}}}};
            const MatchResult whole =
                match({randomPeople(random, 30)},
                      {.rule = comparing("first", "EditDistance", 60), .grouping = static_cast<Grouping>(seed % 3)},
                      decisions);
            const Placement& kept = whole.lines[decisions.apart[0][0][0]];
            QVERIFY(kept.collection == 0 || kept.collection != whole.lines[decisions.apart[0][1][0]].collection);
            const RowGroups components = connectedComponents(whole.matches, decisions).records;
            for (std::size_t index = 1; index < components.size(); ++index) {
                Progress progress;
                for (const Placement& line : groupRecords(whole.matches, decisions, components[index], progress)) {
                    QCOMPARE(line.type, whole.lines[line.record].type);
                    QCOMPARE(line.score, whole.lines[line.record].score);
                }
            }
        }
    }

    void aGroupTakesOneRowOfADuplicateFreeSource()
    {
        const MatchSettings settings{.rule = oneEdit.rule, .sourceColumn = "from", .duplicateFreeSources = {"CRM"}};
        QCOMPARE(column(match({tableOf("name,from\nanna,crm\nanna,crm\nanna,web\nanna,web")}, settings)), "1,0,1,1");
    }

    void keyPartsAreCutSortedAndCoded()
    {
        QCOMPARE(keysOf("a,b\nSmith,Jonathan\nLee,\n李,Ann", parseKey("a:soundex,b:3", {})), "S530|jon,,李|ann");
        QCOMPARE(keysOf("a\nVan-der Berg", {.parts = {{.column = "a",
                                                       .start = 2,
                                                       .length = 5,
                                                       .removeNoise = true,
                                                       .sorting = KeyPart::Sorting::Words}}}),
                 "ergde");
        QCOMPARE(keysOf("a\nc ba", {.parts = {{.column = "a", .sorting = KeyPart::Sorting::Characters}}}), "abc");
        QCOMPARE(keysOf("a,b\nab,c\n,c\n,", {.parts = {{.column = "a"}, {.column = "b"}}, .joinParts = true}),
                 "abc,c,");
        QCOMPARE(keysOf("time:utc\n9", parseKey("time:utc", {"time:utc"})), "9");
    }

    void rareWordsBringReorderedTitlesTogetherOnce()
    {
        const MatchKey key{.parts = {{.column = "name", .pieces = KeyPart::Pieces::RareWords, .pieceCount = 2}}};
        const MatchResult result =
            match({tableOf("name\nthe red fox\nfox the red\nthe blue hen\nthe hen blue\nnothing")},
                  {.rule = comparing("name", "EditDistance", 0), .keys = {key}});
        QCOMPARE(result.matches.pairCount(), 2U);
        QCOMPARE(column(result), "1,1,2,2,0");
    }

    void allProblemsAreNamedTogether()
    {
        RuleNode negated = comparing("name", "Exact");
        negated.matchWhenNotTrue = true;
        const RuleNode rule{.matchingMethod = MatchingMethod::BasedOnThreshold,
                            .children = {comparing("nmae", "ExactMatch"), negated, {}}};
        std::string places;
        for (const Problem& problem : matchProblems({.rule = rule, .keys = {parseKey("zip", {})}}, {tableOf("name")})) {
            places += problem.where + ' ';
        }
        QCOMPARE(places, "$.children[0].suspectField $.children[1].matchWhenNotTrue $.children[1].algorithms[0] "
                         "$.children[2] matchKeys[0].rules[0].field ");
    }

    void explainsAPairThatWasNeverCompared()
    {
        RuleNode first = comparing("first", "EditDistance");
        first.crossMatchFields = {"last"};
        const MatchResult result = match({tableOf("first,last,zip\nMaple,Oak,1\nElm,mable,2")},
                                         {.rule = {.children = {first}}, .keys = {parseKey("zip", {})}});
        const Explanation why = explain(result.plan(), {0, 1});
        QVERIFY(why.rule.holds && !why.isCompared && !why.isMatch());
        QCOMPARE(why.rule.children[0].score, 80.0);
        QCOMPARE(why.rule.children[0].candidateColumn, "last");
        QCOMPARE(why.rule.children[0].suspectValue, "Maple");
    }

    void showsWhatLiesAroundTheThresholdAndHowAccurateItIs()
    {
        Progress progress;
        Matcher matcher;
        const MatchResult result =
            matcher.match({tableOf("name,truth\nmaple,1\nmable,2\ncord,3\ncard,3\noak,4\noak,4")},
                          {.rule = comparing("name", "EditDistance", 78)}, {}, progress);
        const Surroundings around = surroundingsOf(matcher, result.matches, progress);
        QCOMPARE(around.nearMisses, (std::vector<Link>{{2, 3, 75}}));
        QCOMPARE(weakestMatches(result.matches, 5), (std::vector<Link>{{0, 1, 80}, {4, 5, 100}}));
        const ScoreHistogram histogram = scoreHistogram(around.wider, progress);
        QCOMPARE(std::accumulate(histogram.pairs.begin(), histogram.pairs.end(), 0.0), 15.0);
        const AccuracyReport report = measureAccuracy(result, around.wider, {"truth"}, {}, progress);
        QCOMPARE(report.accuracy.f1(), 0.5);
        QCOMPARE(report.wrong.size(), 2U);
        QCOMPARE(report.curve[75].f1(), 0.8);
        QCOMPARE(report.curve[90].precision(), 1.0);
    }

    void evidenceAddsBitsInStepsOrOnALine()
    {
        RuleNode name = comparing("name", "EditDistance");
        name.levels = {{0, -4}, {60, 1}, {100, 5}};
        MatchSettings settings{{.scoringMethod = ScoringMethod::Evidence,
                                .matchingMethod = MatchingMethod::BasedOnThreshold,
                                .priorBits = -1,
                                .children = {name}}};
        const MatchTables table{tableOf("name\nmaple\nmable")};
        QCOMPARE(explain(match(table, settings).plan(), {0, 1}).rule.score, 50.0);
        settings.rule.children[0].interpolate = true;
        QCOMPARE(column(match(table, settings), "MatchScore"), "0,80");
    }

    void aSampleEstimatesTheCounts()
    {
        Table table;
        table.addColumn("name", Column::generate(6000, [](Row row, std::string& text) {
                            text = std::to_string(mixBits(1 + row / 2)) + (row % 2 == 0 ? "a" : "b");
                        }));
        const MatchResult result = match({table}, oneEdit);
        Progress progress;
        const RunEstimate estimate = estimateRun(result.plan(), progress);
        QCOMPARE(result.collectionCount, 3000U);
        for (const std::uint64_t count : {estimate.collections, estimate.duplicates, estimate.matchingPairs}) {
            QVERIFY(count > 2400 && count < 3600);
        }
    }
};

QTEST_GUILESS_MAIN(MatcherTest)
#include "matcher_test.moc"
