#pragma once

#include "core/consolidate/groups.h"
#include "core/review/fact_book.h"
#include "core/review/record_names.h"

namespace onefold {

/// Which record of a group leads it, and which wins a tie.
class Precedence {
public:
    /// Ties go to the earlier row.
    Precedence() = default;
    /// Ties go to the lowest id, so the order of the rows does not matter. `seniority` ranks the records that were
    /// masters in earlier exports, with noRow for the others. It may be empty.
    Precedence(RecordNames& names, std::vector<Row> seniority);

    /// The places in `records`, in the order that breaks ties. The master is the one chosen by hand, or else the most
    /// senior. Failing both, it is left to the rules.
    RecordGroup ordered(std::span<const Row> records, const FactBook& book) const;

private:
    Row m_firstCandidate = noRow;
    std::array<SharedColumn, 2> m_ids; ///< By table; null for the order of its rows.
    std::vector<Row> m_seniority;
};

} // namespace onefold
