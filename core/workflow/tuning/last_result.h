#pragma once

#include "core/match/tuning.h"
#include "core/run/run.h"

#include <optional>

namespace onefold {

/// What can be shown of a run at once, while it is being made again.
struct LastResult {
    RunEstimate counts;
    /// The first collections: each line's number, its score unless it is the suspect's, and its record.
    Table firstGroups;
};

/// Notes that in the run's project, if its scan is fit to be kept. Like keepScan(), this never fails.
void keepResult(Project& project, const Run& run);

/// None unless the job, the tables and the decisions are still the same. The input must have been cleaned.
std::optional<LastResult> lastResult(const Project& project, const RunInput& input);

} // namespace onefold
