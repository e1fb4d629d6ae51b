#pragma once

#include "core/table/table.h"

namespace onefold {

enum class Loss : std::uint8_t {
    NoPlace,    ///< It said something that the result does not.
    Superseded, ///< A no under a yes, an earlier last date, an initial under the name, a placeholder.
    RetiredId,  ///< The id or the source of a record that was merged into another.
};

/// A distinct value of a group that is neither in the result, nor part of a sum or a join there.
struct DroppedValue {
    Row row = 0; ///< Of the first record that has it.
    std::uint32_t column = 0;
    std::uint32_t group = 0;
    Row resultRow = 0; ///< The group's first in the result.
    Loss loss = Loss::NoPlace;
};

/// `Merging dropped 3 values (email: 2, phone: 1).` Empty if it retires only ids.
std::string summaryOf(std::span<const DroppedValue> dropped, const Table& table);

} // namespace onefold
