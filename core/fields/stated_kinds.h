#pragma once

#include "core/table/table.h"

#include <map>

namespace onefold {

/// The kinds that a steward has given to a table's columns, by column.
using StatedKinds = std::map<std::string, FieldKind>;

StatedKinds statedKindsOf(const Table& table);

/// Passes over the columns that the table lacks, and those that have a stated kind already.
void addStatedKinds(Table& table, const StatedKinds& kinds);

/// In place of all that were stated before.
void setStatedKinds(Table& table, const StatedKinds& kinds);

} // namespace onefold
