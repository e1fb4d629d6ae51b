#pragma once

#include "core/consolidate/column_choices.h"
#include "core/consolidate/condition_writes.h"
#include "core/consolidate/hand_picks.h"
#include "core/table/distinct_values.h"

namespace onefold {

/// The value that each member gets in each column: its own, or over that a choice's, or over that a condition's.
/// It refers to all that it is given.
class Draft {
public:
    Draft(const Table& table, const ColumnChoices& choices, std::span<const PreparedCondition> conditions,
          std::span<const Group> groups, std::span<const Member> members, Progress& progress);

    Table rows(Progress& progress) const;
    TracedValue traced(const Member& member, std::size_t column) const;
    /// The rows of `picks` are those of the result.
    std::vector<Dispute> disputes(std::span<const HandPicks::Value> picks) const;
    /// Found by holding the finished `result` against the records, so that no way of choosing can hide a loss.
    std::vector<DroppedValue> dropped(const Table& result, Progress& progress) const;

private:
    void orderGroups();
    /// Null if no choice gives the member a value.
    const ColumnChoices::Value* chosenFor(const Member& member, std::size_t column) const;
    std::string_view textOf(const Member& member, std::size_t column) const;
    void addDropped(const Table& result, std::uint32_t group, std::size_t column, std::vector<DroppedValue>& to) const;
    void listKept(const Table& result, std::uint32_t group, std::size_t column, std::vector<std::uint64_t>& keys) const;
    Loss lossOf(Row row, std::size_t column, std::string_view kept, bool isByChoice) const;

    const Table& m_table;
    const ColumnChoices& m_choices;
    std::span<const Member> m_members;
    ConditionWrites m_writes;
    RowGroups m_membersByGroup;
    Buffer<Row> m_orderedRows;
    std::vector<Group> m_groups; ///< Each with its master first, and the others by rank.
    std::vector<ColumnChoices::OfColumn> m_chosen;
};

} // namespace onefold
