#pragma once

#include "core/workflow/run/deliver.h"

namespace onefold {

/// Once it is delivered, `idColumn` is the table's id column, so that masters and decisions find their records in next
/// month's file. Its merges cannot be undone, so it heeds doubts. If it is empty, the table's own is taken, or one is
/// looked for.
RunRecipe reimportRecipe(const Project& project, TableInfo table, const std::string& idColumn, Job job,
                         bool confirmedOnly, Progress& progress);

/// What the source system needs to take the merges over: the changed survivors under the table's own headers, the
/// retired ids, and the changed cells. Takes out of `outcome` the values that the system cannot take.
std::vector<Table> reimportFiles(const Table& rows, const std::string& idColumnName, RunOutcome& outcome);

/// Makes the run's id column the table's, and its masters those of later runs.
void rememberReimport(Project& project, const Run& run, const RunOutcome& outcome, Progress& progress);

} // namespace onefold
