#pragma once

#include "core/consolidate/field_values.h"

namespace onefold {

/// The distinct values that `rows` have in a column, in one text. Tags are joined one by one. Joining a result with
/// its parts again adds nothing, so a monthly merge does not make notes grow.
std::string joinedValues(const FieldValues& values, std::size_t column, std::span<const Row> rows);

} // namespace onefold
