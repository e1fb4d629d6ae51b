#include "core/match/group/linking.h"

#include "core/match/group/partner_choice.h"
#include "core/match/group/tie_order.h"

namespace onefold {
namespace {

class Linker {
public:
    Linker(const Matches& matches, const Constraints& constraints, Progress& progress)
        : m_matches(matches), m_plan(*matches.plan), m_obligations(m_plan, constraints), m_progress(progress),
          m_isTaken(m_plan.tables.recordCount())
    {
    }

    Buffer<Placement> run() &&
    {
        const MatchTables& tables = m_plan.tables;
        const bool takesAll = m_plan.settings.linkMode == LinkMode::AllPartners;
        const std::vector<Link> partners =
            takesAll ? std::vector<Link>() : choosePartners(m_matches, m_obligations, m_progress);
        auto partner = partners.begin();
        m_progress.begin("Grouping", tables.firstCandidate());
        std::vector<Link> duplicates;
        for (Row suspect = 0; suspect < tables.firstCandidate(); ++suspect) {
            m_progress.advance();
            duplicates.clear();
            addDecided(suspect, duplicates);
            if (takesAll) {
                addMatching(suspect, duplicates);
            }
            for (; partner != partners.end() && partner->suspect == suspect; ++partner) {
                duplicates.push_back(*partner);
            }
            std::ranges::sort(duplicates, {}, &Link::candidate);
            write(suspect, duplicates);
        }
        for (Row record = tables.firstCandidate(); m_plan.settings.uniqueCandidates && record < m_isTaken.size();
             ++record) {
            if (!m_isTaken[record]) {
                m_lines.push_back({.record = record});
            }
        }
        return std::move(m_lines);
    }

private:
    void addDecided(Row suspect, std::vector<Link>& duplicates) const
    {
        for (const Row record : m_obligations.membersOfCompany(suspect)) {
            if (m_plan.tables.isCandidate(record)) {
                const Link* link = m_matches.linkOf({suspect, record});
                duplicates.push_back({suspect, record, link == nullptr ? 100 : link->score});
            }
        }
    }

    void addMatching(Row suspect, std::vector<Link>& duplicates) const
    {
        const int limit = m_plan.settings.maxDuplicates;
        const std::size_t most = limit > 0 ? static_cast<std::size_t>(limit) : m_isTaken.size();
        const std::size_t decided = duplicates.size();
        // Each decision can rule out one candidate, so with any of them no twin may be left out early.
        const std::size_t mostTwins = m_obligations.empty() ? most : m_isTaken.size();
        for (const Link& link : m_matches.links->from(m_plan.twins().firstOf(suspect))) {
            const std::span<const Row> twins = m_plan.twins()[link.candidate];
            for (const Row candidate : twins.first(std::min(mostTwins, twins.size()))) {
                duplicates.push_back({suspect, candidate, link.score});
            }
        }
        if (!m_obligations.empty() || (!m_plan.guards.never.empty() && duplicates.size() > 1)) {
            dropOpposed(suspect, decided, duplicates);
        }
        std::ranges::sort(std::span(duplicates).subspan(decided), {}, &Link::candidate);
        duplicates.resize(std::min(duplicates.size(), std::max(most, decided)));
    }

    /// Of candidates that cannot share a collection, the strongest stays.
    void dropOpposed(Row suspect, std::size_t decided, std::vector<Link>& duplicates) const
    {
        std::vector<std::tuple<float, TieRank, double>> ranked;
        for (const Link& link : std::span(duplicates).subspan(decided)) {
            ranked.emplace_back(-m_plan.strengthOf(link), tieRankOf(m_plan, link.candidate), link.score);
        }
        std::ranges::sort(ranked);
        duplicates.resize(decided);
        const std::span<const Row> company = m_obligations.membersOfCompany(suspect);
        Commitments ours = m_obligations.commitmentsOfCompany(suspect);
        for (const auto& [rank, tie, score] : ranked) {
            const Row candidate = std::get<2>(tie);
            if (const Commitments theirs = m_obligations.commitmentsOfCompany(candidate);
                !std::ranges::binary_search(company, candidate) && ours.admits(theirs)) {
                ours.merge(theirs);
                duplicates.push_back({suspect, candidate, score});
            }
        }
    }

    void write(Row suspect, std::span<const Link> duplicates)
    {
        if (duplicates.empty()) {
            m_lines.push_back({.record = suspect});
            return;
        }
        m_lines.push_back({suspect, ++m_collectionCount, 0, RecordType::Suspect});
        for (const Link& link : duplicates) {
            m_lines.push_back({link.candidate, m_collectionCount, link.score, RecordType::Duplicate,
                               m_plan.program.isExpress(link.pair())});
            m_isTaken[link.candidate] = true;
        }
        refuseTooManyLinks(m_lines.size() - suspect);
    }

    const Matches& m_matches;
    const Plan& m_plan;
    const Obligations m_obligations;
    Progress& m_progress;
    std::vector<bool> m_isTaken;
    Buffer<Placement> m_lines;
    std::uint32_t m_collectionCount = 0;
};

} // namespace

Buffer<Placement> linkRecords(const Matches& matches, const Constraints& constraints, Progress& progress)
{
    return Linker(matches, constraints, progress).run();
}

} // namespace onefold
