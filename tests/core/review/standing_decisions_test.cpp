#include "core/base/random.h"
#include "tests/core/review/desk.h"

#include <numeric>

using namespace onefold;
using namespace onefold::test;
using enum DecisionAction;

namespace {

constexpr int recordCount = 14;
using Collections = std::vector<int>; ///< By id: the lowest id of its collection.

/// A decision spelt out pair by pair.
struct PlainDecision {
    std::vector<std::array<int, 2>> same;
    std::vector<std::array<int, 2>> different;
};

void join(Collections& groups, int a, int b)
{
    const int low = std::min(groups[a], groups[b]);
    const int high = std::max(groups[a], groups[b]);
    std::ranges::replace(groups, high, low);
}

Collections singles()
{
    Collections groups(recordCount);
    std::iota(groups.begin(), groups.end(), 0);
    return groups;
}

Collections groupsOf(const Table& rows)
{
    Collections groups = singles();
    const Column& numbers = rows.column(requireColumn(rows, "CollectionNumber"));
    const Column& ids = rows.column(requireColumn(rows, "id"));
    for (std::size_t a = 0; a < rows.rowCount(); ++a) {
        for (std::size_t b = 0; b < a; ++b) {
            if (numbers[a] != "0" && numbers[a] == numbers[b]) {
                join(groups, ids[a][0] - 'a', ids[b][0] - 'a');
            }
        }
    }
    return groups;
}

/// A pair may be decided otherwise than it was only if the decisions since then give a reason.
bool honours(const Collections& groups, std::span<const PlainDecision> standing)
{
    Collections saidSame = singles();
    std::vector<std::array<int, 2>> saidDifferent;
    for (std::size_t index = standing.size(); index-- > 0;) {
        const auto& decision = standing[index];
        for (const auto& pair : decision.different) {
            if (groups[pair[0]] == groups[pair[1]] && saidSame[pair[0]] != saidSame[pair[1]]) {
                return false;
            }
            saidDifferent.push_back(pair);
        }
        for (const auto& [a, b] : decision.same) {
            const auto partsThem = [&, ends = std::set{groups[a], groups[b]}](const auto& pair) {
                return std::set{groups[pair[0]], groups[pair[1]]} == ends;
            };
            if (groups[a] != groups[b] && std::ranges::none_of(saidDifferent, partsThem)) {
                return false;
            }
            if (groups[a] == groups[b]) {
                join(saidSame, a, b);
            }
        }
    }
    return true;
}

class Session : public Desk {
public:
    explicit Session(std::uint64_t seed) : m_random(seed)
    {
        for (int id = 0; id < recordCount; ++id) {
            std::string line = {static_cast<char>('a' + id), ','};
            for (int letter = 0; letter < 4; ++letter) {
                line += m_random.pick(std::string_view("xyz"));
            }
            m_lines.push_back(line);
        }
        rerun();
    }

    std::vector<PlainDecision> standing;

    void step()
    {
        queue({ReviewFilter::Show::All});
        if (m_random.chance(0.12) || view.queue->empty()) {
            rerun();
        } else if (m_random.chance(0.2) && !standing.empty()) {
            review->undoLast(project);
            standing.pop_back();
        } else {
            decideSomething(*m_random.pick(*view.queue), *m_random.pick(*view.queue));
        }
    }

    /// As the board has them after regrouping only around each decision.
    Collections shownGroups()
    {
        Collections groups = singles();
        queue({ReviewFilter::Show::All});
        for (const ReviewItem* item : *view.queue) {
            for (const Row record : item->records) {
                if (!item->isNearMiss && item->status != ReviewStatus::Rejected) {
                    join(groups, idOf(item->records.front()), idOf(record));
                }
            }
        }
        return groups;
    }

    Collections freshGroups()
    {
        const ReviewInput& input = review->input();
        const Decisions constraints = decisionsOf(input.originals, {&project, input.scope}, progress);
        return groupsOf(resultTable(Matcher().match(input.originals, *job.match(), constraints, progress), progress));
    }

private:
    int idOf(Row record) const { return review->survivors().ids()[record][0] - 'a'; }

    void rerun()
    {
        std::string text = "id,name";
        for (std::size_t at = 0; at < m_lines.size(); ++at) {
            std::swap(m_lines[at], m_lines[at + m_random.below(m_lines.size() - at)]);
            text += '\n' + m_lines[at];
        }
        job.match()->rule.threshold = m_random.pick(std::array{50, 75, 75, 100});
        job.match()->grouping = static_cast<Grouping>(m_random.below(3));
        start(text);
    }

    void decideSomething(const ReviewItem& item, const ReviewItem& other)
    {
        ReviewStep step{m_random.pick(std::array{Confirm, Reject, TakeOut, Split, Merge, Move}), {}, other.number};
        std::ranges::copy_if(item.records, std::back_inserter(step.marked), [&](Row) { return m_random.chance(0.4); });
        if (other.status == ReviewStatus::Rejected || !errorOf([&] { review->decide(project, item, step); }).empty()) {
            return;
        }
        const auto isMarked = [&](Row record) { return std::ranges::count(step.marked, record) > 0; };
        PlainDecision& decision = standing.emplace_back();
        for (const Row a : item.records) {
            for (const Row b : item.records) {
                if (step.action == Confirm || step.action == Merge ||
                    ((step.action == Split || step.action == Move) && isMarked(a) && isMarked(b))) {
                    decision.same.push_back({idOf(a), idOf(b)});
                } else if (step.action == Reject ? a != b : isMarked(a) != isMarked(b)) {
                    decision.different.push_back({idOf(a), idOf(b)});
                }
            }
        }
        if (step.action == Merge || step.action == Move) {
            std::vector<Row> all = step.action == Merge ? item.records : step.marked;
            all.insert(all.end(), other.records.begin(), other.records.end());
            for (const Row a : all) {
                std::ranges::for_each(all, [&](Row b) { decision.same.push_back({idOf(a), idOf(b)}); });
            }
        }
    }

    Random m_random;
    std::vector<std::string> m_lines;
};

} // namespace

class StandingDecisionsTest : public QObject {
    Q_OBJECT

private slots:
    void noSequenceOfDecisionsUndosAndRerunsBreaksOne()
    {
        std::size_t decisions = 0;
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            Session session(seed);
            for (int step = 0; step < 30; ++step) {
                session.step();
                const Collections groups = groupsOf(session.exported(ExportForm::Rows));
                QVERIFY2(honours(groups, session.standing), textOf(session.exported(ExportForm::Log)).c_str());
                QCOMPARE(session.shownGroups(), groups);
                QCOMPARE(session.freshGroups(), groups);
            }
            decisions += session.standing.size();
        }
        QVERIFY(decisions > 100);
    }
};

QTEST_APPLESS_MAIN(StandingDecisionsTest)
#include "standing_decisions_test.moc"
