#pragma once

#include "core/run/run.h"
#include "core/workflow/history/outcome.h"

namespace onefold {

/// Each collection keeps its suspect.
RunOutcome outcomeOfMatch(const Run& run);

/// With `mastersOnly`, each group comes down to its master whatever the mode, and what cleaning changed counts too.
RunOutcome outcomeOfConsolidation(const Run& run, const ConsolidationRun& consolidated, bool mastersOnly,
                                  Progress& progress);

} // namespace onefold
