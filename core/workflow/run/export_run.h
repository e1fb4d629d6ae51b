#pragma once

#include "core/workflow/run/deliver.h"

namespace onefold {

/// What a caller has at hand for a run, so that it is not read or worked out again. Any member may be empty.
struct RunHelp {
    std::optional<MatchTables> originals; ///< Needed for plain files.
    std::optional<MatchTables> cleaned;
    Engines engines;
    std::optional<Table> labels; ///< As in DecisionSources.
    std::string labelIds;
};

/// Runs any recipe under the decisions of this moment. `project` is null for plain files.
Deliverable produce(const Project* project, const RunRecipe& recipe, Progress& progress, RunHelp help = {});

/// The result of any job on tables that are in no project.
Table runJob(const Job& job, const MatchTables& tables, const Constraints& decisions, Progress& progress);

/// produce(), then deliver(). If someone decides something meanwhile, it starts again.
Delivered exportRun(Project* project, const RunRecipe& recipe, const Destination& to, Progress& progress,
                    const RunHelp& help = {});

} // namespace onefold
