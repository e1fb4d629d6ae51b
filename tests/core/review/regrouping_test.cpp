#include "core/base/random.h"
#include "core/match/matcher.h"
#include "core/review/decided_grouping.h"
#include "core/review/regrouping.h"
#include "core/run/run.h"
#include "tests/support/testing.h"

using namespace onefold;
using namespace onefold::test;

namespace {

/// Short words from few letters, so that links chain most of the table together and some rows are identical.
Matches chainedMatches(Random& random, std::size_t rows, Grouping grouping, bool hasFreeSource = false)
{
    std::string text = "name,source";
    for (std::size_t row = 0; row < rows; ++row) {
        text += '\n';
        for (int letter = 0; letter < 5; ++letter) {
            text += random.pick(std::string_view("wxyz"));
        }
        text += random.chance(0.3) ? ",crm" : ",web";
    }
    MatchSettings settings{.rule = comparing("name", "EditDistance", 80), .grouping = grouping};
    if (hasFreeSource) {
        settings.sourceColumn = "source";
        settings.duplicateFreeSources = {"crm"};
    }
    Progress progress;
    return Matcher().match({tableOf(text)}, settings, {}, progress).matches;
}

std::vector<Row> leadersOf(const DecidedGrouping& grouping)
{
    std::vector<Row> leaders;
    for (Row record = 0; record < grouping.matches().plan->tables.recordCount(); ++record) {
        leaders.push_back(grouping.fellowsOf(record).front());
    }
    return leaders;
}

bool areSame(const MatchResult& a, const MatchResult& b)
{
    const auto all = [](const Placement& line) {
        return std::tuple(line.record, line.collection, line.score, line.type, line.isExpress);
    };
    return std::ranges::equal(a.lines, b.lines, {}, all, all) && a.collectionCount == b.collectionCount &&
           a.duplicateCount == b.duplicateCount;
}

struct Bench {
    explicit Bench(const Matches& matches)
        : rows(matches.plan->tables.recordCount()), book(rows), grouping(matches, book, CollectionNumbers(rows))
    {
        grouping.regroupAll(progress);
    }

    /// Returns the records that were regrouped.
    std::vector<Row> decide(Decision decision, Claims<Row> claims)
    {
        decision.number = std::ssize(book.entries()) + 1;
        return grouping.regroupAround(recordsOf(book.add(std::move(decision), std::move(claims)).claims), progress);
    }

    std::vector<Row> fellowsOf(Row record) const
    {
        const std::span<const Row> fellows = grouping.fellowsOf(record);
        return {fellows.begin(), fellows.end()};
    }

    void decideAnything(Random& random)
    {
        const Link link = random.pick(grouping.matches().links->all());
        const std::vector<Row> group = fellowsOf(link.suspect);
        const BookEntry* last = book.lastStanding();
        switch (random.below(last != nullptr ? 5 : 4)) {
        case 0:
            decide({}, {.same = {group}});
            break;
        case 1:
            decide({}, {.same = {{link.suspect,
                                  random.chance(0.8) ? link.candidate : static_cast<Row>(random.below(rows))}}});
            break;
        case 2:
            decide({}, {.different = {{{link.suspect}, {link.candidate + (link.suspect == link.candidate ? 1 : 0)}}}});
            break;
        case 3:
            decide({}, {.different = {{{group.front()}, {group.begin() + 1, group.end()}}}});
            break;
        default:
            decide({.action = DecisionAction::Undo, .target = last->decision.number}, {});
        }
    }

    std::vector<Row> freshLeaders()
    {
        DecidedGrouping fresh(grouping.matches(), book, CollectionNumbers(rows));
        fresh.regroupAll(progress);
        return leadersOf(fresh);
    }

    Progress progress;
    std::size_t rows;
    FactBook book;
    DecidedGrouping grouping;
};

} // namespace

class RegroupingTest : public QObject {
    Q_OBJECT

private slots:
    void followingEachDecisionEqualsAFreshRun()
    {
        for (std::uint64_t seed = 0; seed < 30; ++seed) {
            Random random(seed);
            const Grouping way = seed % 2 == 0 ? Grouping::Cohesive : static_cast<Grouping>(seed % 3);
            Bench bench(chainedMatches(random, 150 + 10 * seed, way, seed % 5 == 0));
            for (int step = 0; step < 40; ++step) {
                bench.decideAnything(random);
                QCOMPARE(leadersOf(bench.grouping), bench.freshLeaders());
            }
        }
    }

    void aResultCatchesUpWithSeveralDecisions()
    {
        for (std::uint64_t seed = 0; seed < 30; ++seed) {
            Random random(seed);
            const Grouping way = seed % 2 == 0 ? Grouping::Cohesive : static_cast<Grouping>(seed % 3);
            Bench bench(chainedMatches(random, 150 + 10 * seed, way, seed % 5 == 0));
            const Matches& matches = bench.grouping.matches();
            MatchResult result = formCollections(matches, {}, bench.progress);
            for (int round = 0; round < 12; ++round) {
                const std::int64_t position = std::ssize(bench.book.entries());
                for (std::size_t count = random.below(6); count > 0; --count) {
                    bench.decideAnything(random);
                }
                result = afterDecisions(result, bench.book, position, bench.progress).value();
                QVERIFY(areSame(result, formCollections(matches, resolveAll(bench.book).constraints, bench.progress)));
            }
        }
    }

    void collectionsThatAreLeftOutChangeNoOther()
    {
        for (std::uint64_t seed = 0; seed < 30; ++seed) {
            Random random(seed);
            const Matches matches = chainedMatches(random, 150 + 10 * seed, static_cast<Grouping>(seed % 3));
            Progress progress;
            const Run run = runMatch({{.step = matches.plan->settings}, {}, matches.plan->tables}, progress);
            std::vector<std::uint32_t> left;
            for (std::uint32_t collection = 1; collection <= run.result.collectionCount; collection += 3) {
                left.push_back(collection);
            }
            const auto stays = [&](Row record) { return run.result.lines[record].collection % 3 != 1; };
            const auto kept = std::make_shared<const Links>(matches.links->filtered(
                [&](const Link& link) { return stays(link.suspect) && stays(link.candidate); }));
            QVERIFY(areSame(withoutCollections(run, left, progress).result,
                            formCollections({matches.plan, kept}, {}, progress)));
        }
    }

    void confirmingAGroupChangesNoOtherAndRegroupsOnlyItsNeighbours()
    {
        Random random(1);
        Bench bench(chainedMatches(random, 400, Grouping::Cohesive));
        const Components chains = connectedComponents(bench.grouping.matches(), {});
        QVERIFY(chains.records[1].size() > 350);
        const std::vector<Row> before = leadersOf(bench.grouping);
        for (const Row record : chains.records[1]) {
            QVERIFY(bench.decide({}, {.same = {bench.fellowsOf(record)}}).size() < 100);
        }
        QCOMPARE(leadersOf(bench.grouping), before);
    }
};

QTEST_APPLESS_MAIN(RegroupingTest)
#include "regrouping_test.moc"
