#pragma once

#include "core/match/tuning.h"
#include "core/run/run.h"

#include <optional>

namespace onefold {

/// Notes a run's counts in its project, if it is of a rule and slow enough. Like the kept scan, this never fails.
void keepCounts(Project& project, const Run& run);

/// Those counts, if the job, the tables and the decisions are still the same.
std::optional<RunEstimate> lastCounts(const Project& project, const RunInput& input);

} // namespace onefold
