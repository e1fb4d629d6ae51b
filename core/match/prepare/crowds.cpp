#include "core/match/prepare/crowds.h"

#include "core/base/names.h"
#include "core/base/random.h"
#include "core/match/group/tie_order.h"
#include "core/match/scan/evaluator.h"

#include <fmt/core.h>

namespace onefold {
namespace {

/// Below this, scoring every pair takes about a second.
constexpr std::size_t smallestCrowd = 2000;

class CrowdFinder {
public:
    CrowdFinder(const Plan& plan, Progress& progress) : m_plan(plan), m_progress(progress) {}

    std::shared_ptr<const Crowds> run() &&
    {
        // Until a block shows signs of a crowd, nothing here takes time for each record.
        for (const auto& blocks : m_plan.blocking.keys) {
            for (std::size_t index = 0; index < blocks->size(); ++index) {
                if (const std::span<const Row> records = (*blocks)[index].suspects; mayHoldCrowd(records)) {
                    sortByTieRank(m_plan, m_blocks.emplace_back(records.begin(), records.end()));
                }
            }
        }
        if (m_blocks.empty()) {
            return nullptr;
        }
        std::ranges::stable_sort(m_blocks, {}, [&](const std::vector<Row>& records) {
            return std::pair(-std::ssize(records), tieRankOf(m_plan, records.front()));
        });
        m_crowds.assign(m_plan.tables.recordCount(), 0);
        m_isAnchor.resize(m_crowds.size());
        for (const std::vector<Row>& block : m_blocks) {
            for (std::vector<Row> rest = freeOf(block); rest.size() >= smallestCrowd && gather(anchorsAmong(rest));) {
                rest = freeOf(block);
            }
        }
        return m_count == 0 ? nullptr : std::make_shared<const Crowds>(std::move(m_crowds));
    }

private:
    std::vector<Verdict> judge(std::span<const RecordPair> pairs) const
    {
        m_progress.throwIfCancelled();
        std::vector<Verdict> verdicts = judgePairs(m_plan.program, pairs);
        for (std::size_t at = 0; at < pairs.size(); ++at) {
            verdicts[at].holds = verdicts[at].holds && m_plan.guards.forbidding(pairs[at]) == nullptr;
        }
        return verdicts;
    }

    /// Tries so many pairs that the smallest crowd would show in dozens.
    bool mayHoldCrowd(std::span<const Row> records) const
    {
        if (records.size() < smallestCrowd) {
            return false;
        }
        const std::size_t times = records.size() / smallestCrowd + 1;
        std::vector<RecordPair> pairs(std::min<std::size_t>(32 * times * times, 100'000));
        Random random(records.size());
        std::ranges::generate(pairs, [&] {
            const std::size_t first = random.below(records.size());
            return RecordPair{records[first], records[(first + 1 + random.below(records.size() - 1)) % records.size()]};
        });
        return std::ranges::count(judge(pairs), true, &Verdict::holds) > 1;
    }

    std::vector<Row> freeOf(std::span<const Row> records) const
    {
        std::vector<Row> free;
        std::ranges::copy_if(records, std::back_inserter(free),
                             [this](Row record) { return m_crowds[record] == 0 && !m_isAnchor[record]; });
        return free;
    }

    /// Of the first records, the one that matches most others, and the next best of those that it matches.
    std::vector<Row> anchorsAmong(std::span<const Row> records) const
    {
        constexpr std::size_t mostAnchors = 6;
        const std::size_t count = std::clamp<std::size_t>(8 * records.size() / smallestCrowd, 64, 400);
        std::vector<RecordPair> pairs;
        for (std::size_t at = 0; at < count * count; ++at) {
            pairs.push_back({records[at / count], records[at % count]});
        }
        const std::vector<Verdict> verdicts = judge(pairs);
        std::vector<std::pair<double, std::size_t>> ranked(count);
        for (std::size_t at = 0; at < verdicts.size(); ++at) {
            ranked[at / count].first -= verdicts[at].holds ? 100 + verdicts[at].score : 0;
            ranked[at / count].second = at / count;
        }
        std::ranges::sort(ranked);
        const std::size_t centre = ranked.front().second;
        std::vector<Row> anchors;
        for (const auto& [rank, probe] : ranked) {
            if (anchors.size() < mostAnchors && (probe == centre || verdicts[centre * count + probe].holds)) {
                anchors.push_back(records[probe]);
            }
        }
        return anchors;
    }

    std::vector<Row> membersAround(std::span<const Row> anchors) const
    {
        std::vector<bool> isTaken(m_crowds.size());
        std::ranges::for_each(anchors, [&](Row anchor) { isTaken[anchor] = true; });
        std::vector<Row> members;
        for (const Row anchor : anchors) {
            for (const std::vector<Row>& block : m_blocks) {
                std::vector<RecordPair> pairs;
                for (const Row record : freeOf(block)) {
                    if (!isTaken[record] && m_plan.blocking.isCompared({anchor, record})) {
                        pairs.push_back({anchor, record});
                    }
                }
                const std::vector<Verdict> verdicts = judge(pairs);
                for (std::size_t at = 0; at < pairs.size(); ++at) {
                    if (verdicts[at].holds) {
                        isTaken[members.emplace_back(pairs[at].candidate)] = true;
                    }
                }
            }
        }
        return members;
    }

    bool mostlyMatch(std::vector<Row> members) const
    {
        constexpr std::size_t pairsTried = 400;
        sortByTieRank(m_plan, members);
        std::vector<RecordPair> pairs;
        for (std::size_t at = 0; at < pairsTried; ++at) {
            pairs.push_back({members[2 * at], members[2 * at + 1]});
        }
        return 2 * std::ranges::count(judge(pairs), true, &Verdict::holds) > std::ssize(pairs);
    }

    /// Says whether there is a crowd around the anchors.
    bool gather(std::span<const Row> anchors)
    {
        const std::vector<Row> members = membersAround(anchors);
        if (members.size() < smallestCrowd || !mostlyMatch(members)) {
            return false;
        }
        ++m_count;
        std::ranges::for_each(members, [this](Row member) { m_crowds[member] = m_count; });
        std::ranges::for_each(anchors, [this](Row anchor) { m_isAnchor[anchor] = true; });
        m_progress.notice(
            fmt::format("{} are much like row {}. Each was scored against a few of them, not against all.",
                        counted(members.size(), "different record"), anchors.front() + 1));
        return true;
    }

    const Plan& m_plan;
    Progress& m_progress;
    std::vector<std::vector<Row>> m_blocks; ///< Those that may hold a crowd, each in order of content.
    Crowds m_crowds;
    std::vector<bool> m_isAnchor;
    std::uint32_t m_count = 0;
};

Buffer<std::uint32_t> countsWithoutCrowds(const ComparedField& field, const Blocking& blocking)
{
    Buffer<std::uint32_t> counts = field.values->vocabulary.counts;
    for (Row record = 0; record < blocking.twins->recordCount(); ++record) {
        if ((*blocking.crowds)[blocking.twins->firstOf(record)] != 0) {
            --counts[field.suspectId(record)];
            counts[field.candidateId(record)] -= field.isOneColumn() ? 0 : 1;
        }
    }
    return counts;
}

} // namespace

void setAside(std::shared_ptr<const Crowds> crowds, Plan& plan, bool countsAreFrozen)
{
    for (auto& blocks : plan.blocking.keys) {
        blocks = std::make_shared<const Blocks>(*blocks, *crowds);
    }
    plan.blocking.crowds = std::move(crowds);
    for (const Step& step : plan.program.steps) {
        if (step.operation == Step::Operation::Rarity && !countsAreFrozen) {
            auto& rarity = plan.program.comparisons[step.comparison];
            rarity = std::make_shared<const PreparedComparison>(
                prepareRarity(rarity->field, countsWithoutCrowds(rarity->field, plan.blocking)));
        }
    }
}

std::shared_ptr<const Crowds> findCrowds(const Plan& plan, Progress& progress)
{
    const bool goesByRowOrder = plan.settings.window > 0 || plan.settings.grouping == Grouping::Suspect;
    return plan.tables.isLink() || goesByRowOrder ? nullptr : CrowdFinder(plan, progress).run();
}

} // namespace onefold
