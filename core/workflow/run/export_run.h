#pragma once

#include "core/workflow/files/input.h"
#include "core/workflow/history/recorded_run.h"

namespace onefold {

struct JobResult {
    Table rows;
    RunOutcome outcome;
};

/// The result of a job's match and consolidation, under the numbers, masters and values of the project's review.
JobResult resultOf(const Project& project, const RunRecipe& recipe, const MatchTables& tables,
                   const Constraints& decisions, Progress& progress);

/// Runs a recipe on its tables under today's decisions, writes the result and freezes the run.
RecordedRun exportRun(Project& project, RunRecipe recipe, Output output, Progress& progress);

/// The imported tables that a run rests on, in their present versions: its own, or the sources of a combined one.
std::vector<TableInfo> replaceableTables(const Project& project, const RecordedRun& run);

/// Makes `input` the newest version of `table`, one of replaceableTables(), combines anew what is made of it, and
/// exports as `run` did. If any step fails, the project stays as it was.
RecordedRun repeatRun(Project& project, const RecordedRun& run, const std::string& table, const Input& input,
                      const Output& output, Progress& progress);

} // namespace onefold
