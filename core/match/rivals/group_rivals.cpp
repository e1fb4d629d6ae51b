#include "core/match/rivals/rivals.h"
#include "core/match/scan/evaluator.h"

namespace onefold {
namespace {

/// Only so many of a record's links, the strongest, can be rivals, which bounds the work for each link.
constexpr std::size_t mostRivals = 8;

/// Two links of one record, by their indexes.
struct Fork {
    std::uint32_t link;
    std::uint32_t rival;
};

/// Finds the forks whose far ends cannot share a group. One for each thread.
class ForkFinder {
public:
    ForkFinder(const Plan& plan, const Links& links) : m_plan(plan), m_links(links) {}

    /// `ends` are the record's: twice a link's index, and one more where it is the candidate.
    void add(std::span<const Row> ends)
    {
        m_rivals.assign(ends.begin(), ends.end());
        if (m_rivals.size() > mostRivals) {
            keepStrongest();
        }
        for (const Row end : ends) {
            for (const Row rival : m_rivals) {
                if (end != rival) {
                    add({end / 2, rival / 2}, m_plan.twins().standIn({farRecord(end), farRecord(rival)}));
                }
            }
        }
    }

    std::vector<Fork> finish()
    {
        const std::vector<Verdict> verdicts = judgePairs(m_plan.program, m_openPairs);
        for (std::size_t at = 0; at < verdicts.size(); ++at) {
            if (verdicts[at].isBelow(m_plan.settings.pairFloor)) {
                m_forks.push_back(m_openForks[at]);
            }
        }
        return std::move(m_forks);
    }

private:
    Row farRecord(Row end) const
    {
        const Link& link = m_links.all()[end / 2];
        return end % 2 == 0 ? link.candidate : link.suspect;
    }

    void keepStrongest()
    {
        std::vector<std::tuple<float, std::uint64_t, Row>> ranked;
        for (const Row end : m_rivals) {
            ranked.emplace_back(-strengthOf(m_links.all()[end / 2].score), m_plan.twins().contentHash(farRecord(end)),
                                end);
        }
        std::ranges::partial_sort(ranked, ranked.begin() + mostRivals);
        m_rivals.resize(mostRivals);
        for (std::size_t at = 0; at < mostRivals; ++at) {
            m_rivals[at] = std::get<2>(ranked[at]);
        }
    }

    void add(Fork fork, RecordPair farEnds)
    {
        if (m_plan.blocking.areCrowded(farEnds) || m_links.find(farEnds) != nullptr) {
            return;
        }
        if (m_plan.guards.forbidding(farEnds) != nullptr) {
            m_forks.push_back(fork);
        } else if (m_plan.settings.pairFloor > 0 && m_plan.settings.grouping == Grouping::Cohesive) {
            m_openForks.push_back(fork);
            m_openPairs.push_back(farEnds);
        }
    }

    const Plan& m_plan;
    const Links& m_links;
    std::vector<Row> m_rivals;
    std::vector<Fork> m_forks;
    std::vector<Fork> m_openForks;
    std::vector<RecordPair> m_openPairs;
};

std::vector<Fork> findForks(const Plan& plan, const Links& links, Progress& progress)
{
    const auto nowhere = static_cast<Row>(links.recordCount());
    Buffer<Row> recordOfEnd;
    recordOfEnd.reserve(2 * links.all().size());
    for (const Link& link : links.all()) {
        for (const Row record : {link.suspect, link.candidate}) {
            recordOfEnd.push_back(link.suspect == link.candidate ? nowhere : record);
        }
    }
    const RowGroups ends(recordOfEnd, nowhere + 1);
    constexpr std::size_t recordsPerTask = 4096;
    std::vector<std::vector<Fork>> parts(nowhere / recordsPerTask + 1);
    parallelRanges(nowhere, recordsPerTask, [&](std::size_t begin, std::size_t end) {
        progress.throwIfCancelled();
        ForkFinder finder(plan, links);
        for (std::size_t record = begin; record < end; ++record) {
            finder.add(ends[record]);
        }
        parts[begin / recordsPerTask] = finder.finish();
    });
    std::vector<Fork> forks;
    for (const std::vector<Fork>& part : parts) {
        forks.insert(forks.end(), part.begin(), part.end());
    }
    return forks;
}

} // namespace

Buffer<Rivalry> rivalriesOfGroups(const Plan& plan, const Links& links, Progress& progress)
{
    const std::vector<Fork> forks = findForks(plan, links, progress);
    std::vector<bool> isContested(links.all().size());
    for (const Fork fork : forks) {
        isContested[fork.link] = true;
        isContested[fork.rival] = true;
    }
    const Buffer<double> odds = oddsOf(plan, links.all(), isContested);
    // Rivals are often copies of one another, so only the strongest counts.
    Buffer<Rivalry> rivalries(odds.size(), Rivalry());
    for (const Fork fork : forks) {
        if (Rivalry& rivalry = rivalries[fork.link];
            rivalry.strongest == noRival || odds[fork.rival] > odds[rivalry.strongest]) {
            rivalry = {odds[fork.link] / (1 + odds[fork.rival]), fork.rival};
        }
    }
    return rivalries;
}

} // namespace onefold
