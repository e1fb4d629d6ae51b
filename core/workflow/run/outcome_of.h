#pragma once

#include "core/run/run.h"
#include "core/workflow/history/outcome.h"

namespace onefold {

/// Each collection keeps its suspect.
RunOutcome outcomeOfMatch(const Run& run);

/// With the `source` rows, each group comes down to its master whatever the mode, and all that differs from those
/// counts as written, also by cleaning or by a fix.
RunOutcome outcomeOfConsolidation(const Run& run, const ConsolidationRun& consolidated, const MatchTables* source,
                                  Progress& progress);

} // namespace onefold
