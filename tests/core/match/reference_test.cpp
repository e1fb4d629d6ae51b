#include "core/base/vectors.h"
#include "core/match/explanation.h"
#include "core/match/kept/kept_scan.h"
#include "core/match/key_report.h"
#include "core/match/look_up_index.h"
#include "core/match/tuning.h"
#include "core/rules/match_settings_json.h"
#include "core/text/column_names.h"
#include "tests/support/random_matching.h"
#include "tests/support/reference_matcher.h"
#include "tests/support/testing.h"

#include <fmt/core.h>

#include <deque>
#include <map>
#include <numeric>
#include <set>

using namespace onefold;
using namespace onefold::test;

namespace {

struct Case {
    MatchTables tables;
    MatchSettings settings;
};

Case randomCase(std::uint64_t seed, std::size_t mostRows = 36)
{
    Random random(seed);
    Case made{{randomPeople(random, 1 + random.below(mostRows))},
              {.rule = randomRule(random, 3), .keys = randomKeys(random)}};
    made.settings.expressColumn = random.chance(0.15) ? "amount" : "";
    if (random.chance(0.35)) {
        made.tables.candidates = randomPeople(random, random.below(mostRows));
        made.settings.linkMode = static_cast<LinkMode>(random.below(4));
        made.settings.maxDuplicates = static_cast<int>(random.below(3));
    } else {
        made.settings.grouping = static_cast<Grouping>(random.below(3));
        made.settings.window = made.settings.grouping != Grouping::Cohesive && random.chance(0.25)
                                   ? 2 + static_cast<int>(random.below(20))
                                   : 0;
    }
    made.settings.guards = randomGuards(random);
    made.settings.pairFloor = random.chance(0.5) ? 0 : 33.3;
    made.settings.weighRivals = random.chance(0.5);
    if (random.chance(0.5)) {
        made.settings.rule.matchingMethod = MatchingMethod::BasedOnThreshold;
        std::ranges::for_each(made.settings.rule.children, [](RuleNode& child) { child.matchWhenNotTrue = false; });
    }
    return made;
}

std::string listed(const std::vector<Link>& links)
{
    std::string text;
    for (const Link& link : links) {
        text += fmt::format("{}-{}:{:.5f} ", link.suspect, link.candidate, link.score + 1e-7);
    }
    return text;
}

std::vector<Row> leadersOf(const MatchResult& result)
{
    const RowGroups collections = result.collections();
    std::vector<Row> leaders;
    for (const Placement& line : result.lines) {
        leaders.push_back(line.collection == 0 ? line.record : collections[line.collection].front());
    }
    return leaders;
}

std::vector<RecordPair> linkedPairsOf(const MatchResult& result)
{
    std::vector<RecordPair> pairs;
    Row suspect = 0;
    for (const Placement& line : result.lines) {
        if (line.type == RecordType::Duplicate) {
            pairs.push_back({suspect, line.record});
        } else {
            suspect = line.record;
        }
    }
    return pairs;
}

void addIds(Table& table, const std::string& prefix)
{
    table.addColumn("id", Column::generate(table.rowCount(),
                                           [&](Row row, std::string& text) { text = prefix + std::to_string(row); }));
}

std::vector<Row> anyOrder(std::size_t count, Random& random)
{
    std::vector<Row> order;
    for (Row next = 0; next < count; ++next) {
        order.insert(order.begin() + static_cast<std::ptrdiff_t>(random.below(next + 1)), next);
    }
    return order;
}

Table shuffled(const Table& table, Random& random)
{
    const Table rows = table.gathered(anyOrder(table.rowCount(), random));
    Table result;
    for (const Row column : anyOrder(table.columnCount(), random)) {
        result.addColumn(rows.names()[column], rows, column);
    }
    return result;
}

std::set<std::set<std::string>> idsByCollection(const MatchResult& result)
{
    std::vector<std::set<std::string>> ids(result.collectionCount + 1);
    for (const Placement& line : result.lines) {
        const Table& table = result.tables().tableOf(line.record);
        ids[line.collection].emplace(table.cell(result.tables().rowOf(line.record), requireColumn(table, "id")));
    }
    return {ids.begin() + 1, ids.end()};
}

MatchResult run(const Case& given)
{
    Progress progress;
    return Matcher().match(given.tables, given.settings, {}, progress);
}

MatchResult runWithStore(const Case& given, std::map<std::string, std::string>& store, Progress& progress)
{
    Matcher matcher(given.tables.recordCount() % 2 == 0 ? Matcher::Use::Once : Matcher::Use::Tuning);
    const Matches matches = matcher.findMatches(matcher.plan(given.tables, given.settings, progress), progress,
                                                [&](const std::string& key) { return store[key]; });
    store = {{scanKeyOf(*matches.plan), scanToBytes(*matches.scan)}};
    return formCollections(matches, {}, progress);
}

/// Makes it a rule of the kind that is suggested, in which the rarity of values counts.
void weighEvidence(RuleNode& rule)
{
    rule.matchingMethod = MatchingMethod::BasedOnThreshold;
    rule.scoringMethod = ScoringMethod::Evidence;
    rule.comparison = Comparison::AtLeast;
    for (RuleNode& child : rule.children) {
        child.matchWhenNotTrue = false;
        child.rarity = 3;
    }
}

MatchKey keyOfPieces(Random& random)
{
    using Pieces = KeyPart::Pieces;
    const Pieces pieces = random.pick(std::array{Pieces::RareWords, Pieces::RareNGrams, Pieces::Neighbours});
    return {.parts = {{.column = "note", .pieces = pieces, .pieceCount = 2}}};
}

/// Some rows go, change or come, and now and then all move.
Table nextVersion(const Table& table, Random& random)
{
    const Table other = randomPeople(random, table.rowCount() + 3);
    const std::size_t count = table.rowCount() + random.below(4);
    const double share = random.pick(std::array{0.0, 0.02, 0.1});
    std::vector<Column> columns(table.columnCount());
    std::vector<Row> order(count);
    std::iota(order.begin(), order.end(), Row{0});
    for (const Row row : random.chance(0.2) ? anyOrder(count, random) : order) {
        const bool goes = !columns.front().empty() && random.chance(share);
        for (std::size_t column = 0; column < columns.size() && !goes; ++column) {
            const bool isNew = row >= table.rowCount() || random.chance(share / 4);
            columns[column].append((isNew ? other : table).cell(row, column));
        }
    }
    Table next;
    for (std::size_t column = 0; column < columns.size(); ++column) {
        next.addColumn(table.names()[column], std::move(columns[column]));
    }
    return next;
}

void changeALittle(Case& given, Random& random)
{
    given.tables.suspects = nextVersion(given.tables.suspects, random);
    if (given.tables.isLink()) {
        given.tables.candidates = nextVersion(*given.tables.candidates, random);
    }
    if (random.chance(0.2)) {
        given.settings.rule.threshold = static_cast<double>(random.below(101));
    } else if (random.chance(0.05)) {
        given.settings.rule.children.front().weight += 1;
    } else if (random.chance(0.05)) {
        given.settings.guards = randomGuards(random);
    }
}

std::size_t caseCount(std::size_t usual)
{
    return usual * static_cast<std::size_t>(std::max(1, qEnvironmentVariableIntValue("ONEFOLD_TEST_EFFORT")));
}

} // namespace

class ReferenceTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup()
    {
        limitVectors("");
        limitThreads(0);
    }

    void randomRulesAndTablesAgreeOnEveryInstructionSet()
    {
        for (std::uint64_t seed = 0; seed < caseCount(200); ++seed) {
            const Case given = randomCase(seed);
            const MatchResult result = run(given);
            ReferenceMatcher reference(given.tables, given.settings, &result.plan());
            for (const std::string& set : vectorSets()) {
                limitVectors(set);
                const std::string context = fmt::format("seed {} on {}: ", seed, set);
                QCOMPARE(context + listed(run(given).matches.allPairs()), context + listed(reference.links()));
            }
            const bool agrees = given.tables.isLink() ? linkedPairsOf(result) == reference.linkedPairs()
                                                      : leadersOf(result) == reference.leaders();
            QVERIFY2(agrees, fmt::format("seed {}", seed).c_str());
        }
    }

    void blocksLargerThanATileAgreeOnAnyNumberOfThreads()
    {
        Table table;
        table.addColumn("code", Column::generate(1100, [](Row row, std::string& text) {
                            text = std::to_string(mixBits(row) % 9000);
                        }));
        for (const Case& given :
             {Case{{table}, {.rule = comparing("code", "ExactMatch")}},
              Case{{table}, {.rule = comparing("code", "ExactMatch"), .keys = {parseKey("code:1", {})}, .window = 5}},
              Case{{table, table}, {.rule = comparing("code", "ExactMatch")}}}) {
            const std::string expected = listed(ReferenceMatcher(given.tables, given.settings).links());
            for (const std::size_t threads : {1U, 3U}) {
                limitThreads(threads);
                QCOMPARE(listed(run(given).matches.allPairs()), expected);
            }
        }
    }

    void explanationsAndKeyCountsAgree()
    {
        for (std::uint64_t seed = 0; seed < caseCount(100); ++seed) {
            Case given = randomCase(seed, 20);
            given.settings.window = 0;
            const MatchResult result = run(given);
            const Twins& twins = result.plan().twins();
            const ReferenceMatcher reference(given.tables, given.settings, &result.plan());
            const std::vector<MatchKey> keys = blockKeysOf(given.settings);
            std::vector<std::uint64_t> added(keys.size() + 1);
            for (Row a = 0; a < given.tables.suspects.rowCount(); ++a) {
                for (Row b = std::max(a + 1, given.tables.firstCandidate()); b < given.tables.recordCount(); ++b) {
                    QCOMPARE(explain(result.plan(), {b, a}).isMatch(), result.matches.linkOf({a, b}) != nullptr);
                    const auto first = std::ranges::find_if(
                        keys, [&](const MatchKey& key) { return reference.sharesKey({a, b}, key); });
                    added[static_cast<std::size_t>(first - keys.begin())] +=
                        twins.firstOf(a) == a && twins.firstOf(b) == b ? 1 : 0;
                }
            }
            Progress progress;
            const std::vector<KeyReport> reports = reportKeys(result.plan(), progress);
            for (std::size_t key = 0; key < keys.size(); ++key) {
                QCOMPARE(reports[key].addedPairs, added[key]);
            }
        }
    }

    void retuningGivesWhatAFreshRunGives()
    {
        for (std::uint64_t seed = 0; seed < caseCount(60); ++seed) {
            Random random(seed);
            Case given = randomCase(seed);
            Progress progress;
            Matcher matcher;
            Matches before = matcher.match(given.tables, given.settings, {}, progress).matches;
            for (int edit = 0; edit < 6; ++edit) {
                switch (random.below(5)) {
                case 0:
                    given.settings.rule.children.front().weight += 1;
                    break;
                case 1:
                    given.settings.rule.children.front() = randomRule(random, 0);
                    break;
                case 2:
                    given.settings.keys = randomKeys(random);
                    break;
                default:
                    given.settings.rule.threshold = static_cast<double>(random.below(101));
                }
                const MatchResult retuned = matcher.match(given.tables, given.settings, {}, progress);
                QCOMPARE(textOf(resultTable(retuned, progress)), textOf(resultTable(run(given), progress)));

                std::vector<Link> gained;
                std::ranges::set_difference(retuned.matches.allPairs(), before.allPairs(), std::back_inserter(gained),
                                            {}, &Link::pair, &Link::pair);
                const MatchDifference difference = differenceOf(before, retuned.matches);
                QCOMPARE(difference.gained, gained.size());
                QCOMPARE(before.pairCount() + difference.gained - difference.lost, retuned.matches.pairCount());
                before = retuned.matches;
                // A lower threshold lets in more rivals too.
                QVERIFY(differenceOf(before, surroundingsOf(matcher, before, progress).wider).lost == 0 ||
                        (given.settings.weighRivals && !given.tables.isLink()));
            }
        }
    }

    void buildingOnAKeptScanGivesWhatAFreshRunGives()
    {
        std::size_t reused = 0;
        std::size_t reusedWithRarities = 0;
        for (std::uint64_t seed = 0; seed < caseCount(150); ++seed) {
            Random random(seed);
            Case given = randomCase(seed, 50);
            if (seed % 3 == 0) {
                weighEvidence(given.settings.rule);
            }
            const bool hasOddKey = seed % 7 == 0 && given.settings.window == 0;
            if (hasOddKey) {
                given.settings.keys = {keyOfPieces(random)};
            }
            std::map<std::string, std::string> store;
            for (int month = 0; month < 4; ++month) {
                Progress progress;
                const MatchResult result = runWithStore(given, store, progress);
                const std::string context = fmt::format("seed {}, month {}: ", seed, month);
                QCOMPARE(context + listed(result.matches.allPairs()),
                         context +
                             listed(hasOddKey
                                        ? run(given).matches.allPairs()
                                        : ReferenceMatcher(given.tables, given.settings, &result.plan()).links()));
                QCOMPARE(context + textOf(resultTable(result, progress)),
                         context + textOf(resultTable(run(given), progress)));
                if (result.matches.scan->marks) {
                    ++(result.matches.scan->marks->rarities.empty() ? reused : reusedWithRarities);
                }
                changeALittle(given, random);
            }
        }
        QVERIFY2(reused > 90 && reusedWithRarities > 15, fmt::format("{}, {}", reused, reusedWithRarities).c_str());
    }

    void aKeptScanFollowsValuesAsTheyGrowRarerAndCommoner()
    {
        std::size_t reused = 0;
        for (std::uint64_t seed = 0; seed < caseCount(12); ++seed) {
            Random random(seed);
            Case given{
                {},
                {.rule = {.threshold = 60, .children = {comparing("a", "ExactMatch"), comparing("b", "ExactMatch")}}}};
            weighEvidence(given.settings.rule);
            std::deque<std::string> rows;
            std::map<std::string, std::string> store;
            for (std::size_t month = 0; month < 15; ++month) {
                rows.resize(rows.empty() ? 0 : 130 + random.below(20));
                while (rows.size() < 150) {
                    rows.push_front(fmt::format("\n{},{}", month / 4 + random.below(1 + random.below(12)),
                                                random.below(1 + random.below(30))));
                }
                given.tables.suspects = tableOf(std::accumulate(rows.begin(), rows.end(), std::string("a,b")));
                if (seed % 3 == 0) {
                    given.tables.candidates = given.tables.suspects;
                }
                Progress progress;
                const Matches matches = runWithStore(given, store, progress).matches;
                QVERIFY2(matches.allPairs() == run(given).matches.allPairs(),
                         fmt::format("seed {}, month {}", seed, month).c_str());
                reused += matches.scan->marks ? 1 : 0;
            }
        }
        QVERIFY(reused > 80);
    }

    void aKeptScanFollowsHowAColumnIsRead()
    {
        const std::string rows = "when\n03/04/2020\n2020-04-03\n2001-01-01\n2005-05-05\n2009-09-09\n";
        Case given{{tableOf(rows + "04/25/1990")}, {.rule = comparing("when", "Date", 100)}};
        std::map<std::string, std::string> store;
        Progress progress;
        QCOMPARE(runWithStore(given, store, progress).duplicateCount, 0U);
        given.tables.suspects = tableOf(rows + "25/04/1990");
        const MatchResult result = runWithStore(given, store, progress);
        QCOMPARE(result.duplicateCount, 1U);
        QVERIFY(result.matches.scan->marks.has_value());
    }

    void lookingUpInAnExcerptGivesWhatTheWholeTableGives()
    {
        std::size_t excerpts = 0;
        for (std::uint64_t seed = 0; seed < caseCount(150); ++seed) {
            Random random(seed);
            Case given = randomCase(seed);
            given.tables.candidates = randomPeople(random, 60);
            given.settings.window = 0;
            given.settings.linkMode = LinkMode::AllPartners;
            if (seed % 2 == 0) {
                weighEvidence(given.settings.rule);
            }
            LookUpIndex index;
            for (int typed = 0; typed < 3; ++typed) {
                given.tables.suspects = randomPeople(random, 1);
                Progress progress;
                const auto excerpt = index.excerptFor(given.tables, given.settings, progress);
                std::vector<Link> links =
                    excerpt.matcher->match(excerpt.tables, given.settings, {}, progress).matches.allPairs();
                for (Link& link : links) {
                    link.candidate = excerpt.rows ? 1 + excerpt.rows->at(link.candidate - 1) : link.candidate;
                }
                excerpts += excerpt.rows && !links.empty() ? 1 : 0;
                const std::string context = fmt::format("seed {}: ", seed);
                QCOMPARE(context + listed(links),
                         context + listed(ReferenceMatcher(given.tables, given.settings).links()));
            }
        }
        QVERIFY(excerpts > 50);
    }

    void shufflingRowsAndColumnsChangesNothing()
    {
        for (std::uint64_t seed = 0; seed < caseCount(300); ++seed) {
            Case given = randomCase(seed, 70);
            // These go by the order of the rows, as the manual says.
            given.settings.window = given.settings.maxDuplicates = 0;
            given.settings.grouping = seed % 3 == 0 ? Grouping::Connected : Grouping::Cohesive;
            given.settings.weighRivals |= given.settings.linkMode == LinkMode::OneToOne;
            given.settings.sourceColumn = "zone";
            given.settings.duplicateFreeSources.assign(seed % 4 == 0 ? 1 : 0, "s");
            Random random(seed);
            if (random.chance(0.5)) {
                given.settings.keys.push_back(keyOfPieces(random));
            }
            addIds(given.tables.suspects, "a");
            Case other{{shuffled(given.tables.suspects, random)}, given.settings};
            if (given.tables.isLink()) {
                addIds(*given.tables.candidates, "b");
                other.tables.candidates = shuffled(*given.tables.candidates, random);
            }
            QVERIFY2(idsByCollection(run(given)) == idsByCollection(run(other)), fmt::format("seed {}", seed).c_str());
        }
    }

    void settingsSurviveTheirJson()
    {
        for (std::uint64_t seed = 0; seed < 100; ++seed) {
            const MatchSettings settings = randomCase(seed).settings;
            QVERIFY(matchSettingsFromJson(matchSettingsToJson(settings)) == settings);
        }
    }
};

QTEST_GUILESS_MAIN(ReferenceTest)
#include "reference_test.moc"
