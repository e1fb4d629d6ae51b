#pragma once

#include "core/match/tuning.h"
#include "core/workflow/run/export_run.h"

namespace onefold::ui {

using SharedSnapshot = std::shared_ptr<const Run>;

/// Only one of the first three is set.
struct MatchOutcome {
    SharedSnapshot snapshot;
    std::optional<RunEstimate> estimate;
    std::optional<TooManyPairs> refusal;
    Table lastGroups; ///< With an estimate that is exact.
};

/// All that a worker needs to run a job while it is being tuned.
struct MatchRequest {
    std::shared_ptr<const Project> project;
    RunInput input;
    Engines engines;
    bool hasDecisions = false; ///< Whether those of `input` are still good. Finding their records reads every row.
    bool mayEstimate = false;  ///< In place of a run that would take more than a moment.
    SharedSnapshot earlier;    ///< A run of the same job to build on, or null.

    MatchOutcome operator()(Progress& progress);
};

} // namespace onefold::ui
