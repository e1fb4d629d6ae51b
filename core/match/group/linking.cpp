#include "core/match/group/linking.h"

#include "core/match/group/obligations.h"

namespace onefold {
namespace {

class Linker {
public:
    Linker(const Matches& matches, const Constraints& constraints, Progress& progress)
        : m_matches(matches), m_plan(*matches.plan), m_obligations(m_plan, constraints), m_progress(progress),
          m_isTaken(m_plan.tables.recordCount())
    {
        for (const Constraints::Records& records : constraints.together) {
            for (const Row record : records) {
                m_companies[m_obligations.companyOf(record)].push_back(record);
            }
        }
        for (auto& [company, records] : m_companies) {
            std::ranges::sort(records);
            records.erase(std::unique(records.begin(), records.end()), records.end());
        }
    }

    Buffer<Placement> run() &&
    {
        const MatchTables& tables = m_plan.tables;
        const std::vector<Link> partners =
            m_plan.settings.linkMode == LinkMode::OneToOne ? pairOff() : std::vector<Link>();
        m_progress.begin("Grouping", tables.firstCandidate());
        std::vector<Link> duplicates;
        for (Row suspect = 0; suspect < tables.firstCandidate(); ++suspect) {
            m_progress.advance();
            duplicates.clear();
            addDecided(suspect, duplicates);
            if (m_plan.settings.linkMode != LinkMode::OneToOne) {
                addMatching(suspect, duplicates);
            } else if (partners[suspect].candidate != noRow) {
                duplicates.push_back(partners[suspect]);
            }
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
    std::span<const Row> companyOf(Row record) const
    {
        const auto found = m_companies.find(m_obligations.companyOf(record));
        return found == m_companies.end() ? std::span<const Row>() : found->second;
    }

    /// A record's sides, and those of all that are decided to be the same as it.
    Sides sidesOf(Row record) const
    {
        Sides sides = m_obligations.sidesOf(record);
        for (const Row other : companyOf(record)) {
            sides.merge(m_obligations.sidesOf(other));
        }
        return sides;
    }

    void addDecided(Row suspect, std::vector<Link>& duplicates) const
    {
        for (const Row record : companyOf(suspect)) {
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
        std::ranges::sort(std::span(duplicates).subspan(decided), {}, &Link::candidate);
        if (!m_obligations.empty()) {
            dropOpposed(suspect, decided, duplicates);
        }
        duplicates.resize(std::min(duplicates.size(), std::max(most, decided)));
        std::ranges::sort(duplicates, {}, &Link::candidate);
    }

    void dropOpposed(Row suspect, std::size_t decided, std::vector<Link>& duplicates) const
    {
        const std::span<const Row> company = companyOf(suspect);
        Sides sides = sidesOf(suspect);
        std::size_t kept = decided;
        for (const Link link : std::span(duplicates).subspan(decided)) {
            if (Sides theirs = sidesOf(link.candidate);
                !std::ranges::binary_search(company, link.candidate) && !areOpposed(sides, theirs)) {
                sides.merge(theirs);
                duplicates[kept++] = link;
            }
        }
        duplicates.resize(kept);
    }

    /// Each suspect's one partner: best pairs first, ties to the earlier suspect and then the earlier candidate.
    std::vector<Link> pairOff()
    {
        for (const auto& [company, records] : m_companies) {
            const bool spansBoth =
                !m_plan.tables.isCandidate(records.front()) && m_plan.tables.isCandidate(records.back());
            for (const Row record : records) {
                m_isTaken[record] = spansBoth;
            }
        }
        const auto strength = [](const Link& link) { return -strengthOf(link.score); };
        std::vector<Link> links(m_matches.links->all().begin(), m_matches.links->all().end());
        std::ranges::stable_sort(links, {}, strength);
        std::vector<Link> partners(m_plan.tables.firstCandidate(), {noRow, noRow, 0});
        m_takenTwins.assign(m_isTaken.size(), 0);
        for (std::span<const Link> rest = links; !rest.empty();) {
            m_progress.throwIfCancelled();
            const std::span<const Link> equals = std::ranges::equal_range(rest, strength(rest.front()), {}, strength);
            for (const Row suspect : freeSuspectsOf(equals)) {
                const Row candidate = firstFreeCandidate(
                    suspect, std::ranges::equal_range(equals, m_plan.twins().firstOf(suspect), {}, &Link::suspect));
                if (candidate != noRow) {
                    partners[suspect] = {suspect, candidate, m_matches.linkOf({suspect, candidate})->score};
                    m_isTaken[suspect] = true;
                    m_isTaken[candidate] = true;
                }
            }
            rest = rest.subspan(equals.size());
        }
        return partners;
    }

    std::vector<Row> freeSuspectsOf(std::span<const Link> links) const
    {
        std::vector<Row> suspects;
        Row last = noRow;
        for (const Link& link : links) {
            if (std::exchange(last, link.suspect) != link.suspect) {
                std::ranges::copy_if(m_plan.twins()[link.suspect], std::back_inserter(suspects),
                                     [&](Row record) { return !m_isTaken[record]; });
            }
        }
        std::ranges::sort(suspects);
        return suspects;
    }

    Row firstFreeCandidate(Row suspect, std::span<const Link> links)
    {
        const Sides sides = sidesOf(suspect);
        Row first = noRow;
        for (const Link& link : links) {
            const std::span<const Row> twins = m_plan.twins()[link.candidate];
            std::uint32_t& taken = m_takenTwins[link.candidate];
            while (taken < twins.size() && m_isTaken[twins[taken]]) {
                ++taken;
            }
            const auto free = std::find_if(twins.begin() + taken, twins.end(), [&](Row record) {
                return !m_isTaken[record] && (sides.empty() || !areOpposed(sides, sidesOf(record)));
            });
            first = free == twins.end() ? first : std::min(first, *free);
        }
        return first;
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
    std::map<Row, std::vector<Row>> m_companies;
    std::vector<bool> m_isTaken;
    std::vector<std::uint32_t> m_takenTwins; ///< How many of each first record's twins are known to be taken.
    Buffer<Placement> m_lines;
    std::uint32_t m_collectionCount = 0;
};

} // namespace

Buffer<Placement> linkRecords(const Matches& matches, const Constraints& constraints, Progress& progress)
{
    return Linker(matches, constraints, progress).run();
}

} // namespace onefold
