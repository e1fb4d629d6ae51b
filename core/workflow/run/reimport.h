#pragma once

#include "core/workflow/history/recorded_run.h"

namespace onefold {

class Review;

/// Makes `idColumn` the table's id column, so that masters and decisions find their records in next month's file.
/// If it is empty, the table's own is taken, or one is looked for.
RunRecipe reimportRecipe(Project& project, const TableInfo& table, const std::string& idColumn, Job job,
                         bool confirmedOnly, Progress& progress);

/// Writes what the source system needs to take the merges over: the changed survivors under the table's own headers,
/// and beside them the files `_retired` and `_cells`. A record that was a master in an earlier such export stays one,
/// unless the steward has chosen another. The review must be of one table, with an id column.
RunOutcome writeReimport(Project& project, Review& review, bool confirmedOnly, const Output& output,
                         Progress& progress);

} // namespace onefold
