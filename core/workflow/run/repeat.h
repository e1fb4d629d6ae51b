#pragma once

#include "core/workflow/files/input.h"
#include "core/workflow/history/recorded_run.h"

namespace onefold {

/// The imported tables that a run rests on, in their present versions: its own, or the sources of a combined one.
std::vector<TableInfo> replaceableTables(const Project& project, const RecordedRun& run);

/// Makes `input` the newest version of `table`, one of replaceableTables(), combines anew what is made of it, and
/// exports as `run` did. If any step fails, the project stays as it was.
RecordedRun repeatRun(Project& project, const RecordedRun& run, const std::string& table, const Input& input,
                      const Output& output, Progress& progress);

/// `120 rows added, 30 changed and 12 gone since the last file.` Without an id column, a changed row is one added and
/// one gone.
std::string changesInWords(const Project& project, const TableInfo& before, const TableInfo& after, Progress& progress);

} // namespace onefold
