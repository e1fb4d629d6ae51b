#pragma once

#include "core/workflow/files/input.h"
#include "core/workflow/run/deliver.h"

namespace onefold {

/// A table of a project, or the newest of a series of like exports.
struct ChainStep {
    std::optional<TableInfo> table;
    std::optional<RecordedRun> run; ///< That made the table, or wrote the file.
    std::vector<std::size_t> from;  ///< The places of the steps that it was made from, which come before it.
    bool isStale = false;
    bool canBeRedone = false; ///< An imported table can, with a newer file.
};

/// How a project's tables and exports were made from its files.
std::vector<ChainStep> chainOf(const Project& project);

/// The imported tables that a run rests on, directly or not, in their present versions.
std::vector<TableInfo> replaceableTables(const Project& project, const RecordedRun& run);

/// A newer file for an imported table.
struct NewFile {
    std::string table;
    Input input;
};

/// Takes in the file, makes the stale tables anew, and exports as `run` did. If any step fails, the project stays as it
/// was.
RecordedRun repeatRun(Project& project, const RecordedRun& run, const NewFile& file, const Output& output,
                      Progress& progress);

/// Takes in the file, if any, and makes the stale tables anew: all of it, or nothing. Returns the file's rows:
/// while they are held, they need not be loaded from the project.
Table refreshTables(Project& project, const std::optional<NewFile>& file, Progress& progress);

/// Repeats each stale export, into `folder` or else beside its earlier file. The files get today's date in their names,
/// and replace none.
std::vector<RecordedRun> refreshExports(Project& project, const std::string& folder, Progress& progress,
                                        bool mergesDoubtful = false);

/// `120 rows added, 30 changed and 12 gone since the last file.` Without an id column, a changed row is one added and
/// one gone.
std::string changesInWords(const Project& project, const TableInfo& before, const TableInfo& after, Progress& progress);

} // namespace onefold
