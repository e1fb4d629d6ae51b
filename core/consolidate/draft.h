#pragma once

#include "core/consolidate/column_choices.h"
#include "core/consolidate/condition_writes.h"
#include "core/consolidate/hand_picks.h"
#include "core/table/distinct_values.h"

#include <map>

namespace onefold {

/// The value that each member gets in each column: its own, or over that a choice's, a condition's or one picked by
/// hand. It is for as few groups as the cache holds, and refers to all that it is given.
class Draft {
public:
    /// The rows of `picks`, and all rows of a result, are places in `members`.
    Draft(const Table& table, const ColumnChoices& choices, std::span<const PreparedCondition> conditions,
          std::span<const Group> groups, std::span<const Member> members, std::span<const HandPicks::Value> picks,
          const Progress& progress);

    std::vector<ChangedCells> changes() const;
    /// Before any pick.
    TracedValue traced(const Member& member, std::size_t column) const;
    std::vector<Dispute> disputes() const;
    /// Found by holding the finished values against the records, so that no way of choosing can hide a loss.
    std::vector<DroppedValue> dropped(const Progress& progress) const;

private:
    void orderGroups();
    /// Null if no choice gives the member a value.
    const ColumnChoices::Value* chosenFor(const Member& member, std::size_t column) const;
    std::string_view textOf(const Member& member, std::size_t column) const;
    std::string_view finishedText(Row at, std::size_t column) const;
    void addDropped(std::uint32_t group, std::size_t column, std::vector<DroppedValue>& to) const;
    void listKept(std::uint32_t group, std::size_t column, std::vector<std::uint64_t>& keys) const;
    Loss lossOf(Row row, std::size_t column, std::string_view kept, bool isByChoice) const;

    const Table& m_table;
    const ColumnChoices& m_choices;
    std::span<const Member> m_members;
    std::map<std::pair<Row, std::size_t>, std::string_view> m_picks; ///< By member and column.
    ConditionWrites m_writes;
    RowGroups m_membersByGroup;
    Buffer<Row> m_orderedRows;
    std::vector<Group> m_groups; ///< Each with its master first, and the others by rank.
    std::vector<ColumnChoices::OfColumn> m_chosen;
};

} // namespace onefold
