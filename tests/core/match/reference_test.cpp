#include "core/base/vectors.h"
#include "core/match/explanation.h"
#include "core/match/key_report.h"
#include "core/match/tuning.h"
#include "core/rules/match_settings_json.h"
#include "tests/support/random_matching.h"
#include "tests/support/reference_matcher.h"
#include "tests/support/testing.h"

#include <fmt/core.h>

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
        made.settings.linkMode = random.chance(0.4) ? LinkMode::OneToOne : LinkMode::AllPartners;
        made.settings.maxDuplicates = static_cast<int>(random.below(3));
    } else {
        made.settings.grouping = static_cast<Grouping>(random.below(3));
        made.settings.window = made.settings.grouping != Grouping::Cohesive && random.chance(0.25)
                                   ? 2 + static_cast<int>(random.below(20))
                                   : 0;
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

MatchResult run(const Case& given)
{
    Progress progress;
    return Matcher().match(given.tables, given.settings, {}, progress);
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
            ReferenceMatcher reference(given.tables, given.settings);
            for (const std::string& set : vectorSets()) {
                limitVectors(set);
                const std::string context = fmt::format("seed {} on {}: ", seed, set);
                QCOMPARE(context + listed(run(given).matches.allPairs()), context + listed(reference.links()));
            }
            const MatchResult result = run(given);
            const bool agrees = given.tables.isLink() ? linkedPairsOf(result) == reference.linkedPairs()
                                                      : leadersOf(result) == reference.leaders([&](Row row) {
                                                            return result.plan().twins().contentHash(row);
                                                        });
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
            const ReferenceMatcher reference(given.tables, given.settings);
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
                QVERIFY(differenceOf(before, surroundingsOf(matcher, before, progress).wider).lost == 0);
            }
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
