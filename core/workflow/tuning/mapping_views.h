#pragma once

#include "core/match/mapping/mapper.h"

// What is shown of a mapping while its weights and rules are being tuned.

namespace onefold {

/// `settings`, also comparing each column that a table of weights names and that both tables have.
MappingSettings withColumnsOf(MappingSettings settings, const Table& weights, const MatchTables& tables);

} // namespace onefold
