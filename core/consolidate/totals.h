#pragma once

#include "core/consolidate/field_values.h"
#include "core/consolidate/ranking.h"

namespace onefold {

/// Adds up a column over a group, counting the copies of a record once.
class Totals {
public:
    Totals(std::size_t column, const FieldValues& values, const Ranking& ranking, ComparableColumns& columns);

    /// The records whose amounts add up. None is a copy of another, and all are in one currency or unit.
    std::vector<Row> addendsOf(Group group) const;
    /// Exact, and written in the manner of its addends.
    std::string sumOf(std::span<const Row> addends) const;

private:
    void removeExactCopies(std::vector<Row>& rows) const;
    void removeCopiesInOtherSources(std::vector<Row>& rows) const;

    std::size_t m_column;
    const FieldValues& m_values;
    const Ranking& m_ranking;
    std::shared_ptr<const ComparableColumn> m_numbers;
    std::vector<std::size_t> m_ids;
    std::vector<std::size_t> m_eventDates;
};

} // namespace onefold
