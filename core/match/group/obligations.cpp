#include "core/match/group/obligations.h"

#include "core/base/hash.h"
#include "core/match/group/disjoint_sets.h"
#include "core/text/normalize.h"

namespace onefold {

bool areOpposed(const Sides& a, const Sides& b)
{
    if (a.size() > b.size()) {
        return areOpposed(b, a);
    }
    return std::ranges::any_of(a, [&](const auto& ours) {
        const auto theirs = b.find(ours.first);
        return theirs != b.end() && theirs->second != ours.second;
    });
}

void Commitments::merge(const Commitments& other)
{
    sides.insert(other.sides.begin(), other.sides.end());
    guarded.merge(other.guarded);
}

Obligations::Obligations(const Plan& plan, const Constraints& constraints)
    : m_guards(plan.guards), m_sources(plan.sources), m_separationCount(constraints.apart.size())
{
    std::vector<Row> named;
    for (const Constraints::Records& records : constraints.together) {
        named.insert(named.end(), records.begin(), records.end());
    }
    std::ranges::sort(named);
    named.erase(std::unique(named.begin(), named.end()), named.end());
    const auto placeOf = [&](Row record) {
        return static_cast<Row>(std::ranges::lower_bound(named, record) - named.begin());
    };
    DisjointSets companies(named.size());
    for (const Constraints::Records& records : constraints.together) {
        for (const Row record : records) {
            companies.join(placeOf(records.front()), placeOf(record));
        }
    }
    for (const Row record : named) {
        const Row company = named[companies.find(placeOf(record))];
        m_records[record].company = company;
        m_companies[company].push_back(record);
    }

    for (std::size_t separation = 0; separation < m_separationCount; ++separation) {
        for (std::size_t side = 0; side < constraints.apart[separation].size(); ++side) {
            for (const Row record : constraints.apart[separation][side]) {
                m_records[record].sides[separation] = side;
            }
        }
    }

    if (m_sources != nullptr) {
        std::vector<std::string> names;
        std::ranges::transform(plan.settings.duplicateFreeSources, std::back_inserter(names), normalized);
        for (std::size_t id = 0; id < m_sources->vocabulary.size(); ++id) {
            m_isFreeSource.push_back(std::ranges::count(names, m_sources->vocabulary.values[id]) > 0);
        }
    }
}

Row Obligations::companyOf(Row record) const
{
    const auto entry = m_records.find(record);
    return entry == m_records.end() ? noRow : entry->second.company;
}

std::span<const Row> Obligations::membersOfCompany(Row record) const
{
    const auto found = m_companies.find(companyOf(record));
    return found == m_companies.end() ? std::span<const Row>() : found->second;
}

Commitments Obligations::commitmentsOfCompany(Row record) const
{
    Commitments commitments = commitmentsOf(record);
    for (const Row member : membersOfCompany(record)) {
        commitments.merge(commitmentsOf(member));
    }
    return commitments;
}

Sides Obligations::sidesOf(Row record) const
{
    const auto entry = m_records.find(record);
    Sides sides = entry == m_records.end() ? Sides() : entry->second.sides;
    // A source free of duplicates is one more separation, with a side for each of its records.
    if (m_sources != nullptr && m_isFreeSource[m_sources->ids[record]]) {
        sides[m_separationCount + m_sources->ids[record]] = record;
    }
    return sides;
}

std::uint64_t Obligations::signatureOf(Row record) const
{
    if (empty()) {
        return 0;
    }
    const Row company = companyOf(record);
    std::uint64_t signature = company == noRow ? 0 : combineHashes(0, company);
    for (const auto& [separation, side] : sidesOf(record)) {
        signature = combineHashes(combineHashes(signature + 1, separation), side);
    }
    return signature;
}

} // namespace onefold
