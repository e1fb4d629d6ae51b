#pragma once

#include "core/consolidate/selector.h"

namespace onefold {

/// A group's rows lie anywhere in the table, so a loop over `groups` that has come to `index` asks for the cells of
/// those a little further on. Otherwise it would spend most of its time waiting for memory.
inline void prefetchAhead(const Column& cells, std::span<const Group> groups, std::size_t index)
{
    constexpr std::size_t distance = 4;
    if (index + 2 * distance < groups.size()) {
        for (const Row row : groups[index + 2 * distance]) {
            cells.prefetchPlace(row);
        }
        for (const Row row : groups[index + distance]) {
            prefetch(cells[row].data());
        }
    }
}

} // namespace onefold
