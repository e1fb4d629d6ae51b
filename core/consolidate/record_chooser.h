#pragma once

#include "core/consolidate/ranking.h"
#include "core/consolidate/whole_value.h"

namespace onefold {

/// A choice that takes one record's values, made ready for one table.
class RecordChooser {
public:
    RecordChooser(const ColumnChoice& choice, const FieldValues& values, const Ranking& ranking,
                  ComparableColumns& columns);

    std::span<const std::size_t> columns() const { return m_whole.columns(); }
    /// Gives each column the record to take it from. Nothing if no record has a value. The first record wins a tie.
    std::optional<Reason> choose(Group group, std::span<Row> sources) const;

private:
    void narrow(Shortlist& list) const;
    void keepGravest(Shortlist& list) const;
    void keepFullest(Shortlist& list) const;
    void keepNewest(Shortlist& list) const;
    int strengthOfFlag(Row row) const;
    bool isDisputed(Group group) const;

    Survivor m_survivor;
    const FieldValues& m_values;
    const Ranking& m_ranking;
    WholeValue m_whole;
    std::shared_ptr<const ComparableColumn> m_dates;
};

} // namespace onefold
