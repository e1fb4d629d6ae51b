#pragma once

#include "core/match/constraints.h"
#include "core/match/matches.h"

#include <map>
#include <unordered_map>

namespace onefold {

/// The side that some records take in each separation that names them.
using Sides = std::map<std::size_t, std::size_t>;

bool areOpposed(const Sides& a, const Sides& b);

/// All that can keep a group of records from joining another.
struct Commitments {
    Sides sides;
    GuardedValues guarded;

    bool admits(const Commitments& other) const
    {
        return !areOpposed(sides, other.sides) && guarded.admits(other.guarded);
    }
    void merge(const Commitments& other);
};

/// What decisions, duplicate-free sources and guards ask of each record.
class Obligations {
public:
    Obligations(const Plan& plan, const Constraints& constraints);

    /// Whether nothing is asked, guards aside.
    bool empty() const { return m_records.empty() && m_isFreeSource.empty(); }

    /// The first record of those that must share this one's collection; `noRow` if there are none.
    Row companyOf(Row record) const;
    /// Those records, this one among them, in order; or none.
    std::span<const Row> membersOfCompany(Row record) const;
    Sides sidesOf(Row record) const;
    Commitments commitmentsOf(Row record) const { return {sidesOf(record), {m_guards, record}}; }
    /// A record's own, and those of all that are decided to be the same as it.
    Commitments commitmentsOfCompany(Row record) const;
    /// Equal for records of which the same is asked; 0 if nothing is.
    std::uint64_t signatureOf(Row record) const;

private:
    struct Entry {
        Row company = noRow;
        Sides sides;
    };

    std::unordered_map<Row, Entry> m_records;
    std::unordered_map<Row, std::vector<Row>> m_companies;
    Guards m_guards;
    SharedValues m_sources;
    std::vector<bool> m_isFreeSource; ///< By value.
    std::size_t m_separationCount;
};

} // namespace onefold
