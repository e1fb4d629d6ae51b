#pragma once

#include "core/consolidate/consolidated.h"
#include "core/consolidate/hand_picks.h"
#include "core/consolidate/member.h"
#include "core/consolidate/selector.h"
#include "core/table/distinct_values.h"

#include <map>

namespace onefold {

/// A result cut into parts of whole groups, each of so few cells that they are fetched from memory only once.
/// It refers to all that it is given.
class GroupBatches {
public:
    /// Its groups, and the rows of its result, count from 0.
    struct Batch {
        std::span<const Group> groups;
        std::vector<Member> members;
        std::vector<HandPicks::Value> picks;
    };

    GroupBatches(const Table& table, std::span<const Group> groups, std::span<const Member> members,
                 std::span<const HandPicks::Value> picks);

    std::size_t size() const { return m_firstGroups.size() - 1; }
    /// Also asks for its cells.
    Batch fetch(std::size_t index) const;
    /// From what has been made of each batch.
    Consolidated joined(std::vector<Consolidated> parts) const;

private:
    const Table& m_table;
    std::span<const Group> m_groups;
    std::span<const Member> m_members;
    std::multimap<Row, const HandPicks::Value*> m_picks;
    std::vector<std::uint32_t> m_firstGroups{0}; ///< By batch. The last has no group, but the picked rows in none.
    RowGroups m_resultRows;                      ///< By batch.
};

} // namespace onefold
