#pragma once

#include "core/match/look_up_index.h"
#include "core/run/run.h"

namespace onefold {

/// A column for each key, then the table's own.
Table tableWithKeys(const Table& table, std::span<const MatchKey> keys, Progress& progress);

/// Looks one typed record up in a job's table, or in its second: the run's first line is the record's, and the others
/// are those of the records that match it. `record` has one row, and is cleaned as a row of the first table would be.
/// Columns that it lacks count as blank, and a key that it does not have is passed over. `cleaned` is `tables` after
/// the job's steps. The run's second table may be only the rows that were compared.
Run lookUp(const Table& record, Job job, const MatchTables& tables, const MatchTables& cleaned, LookUpIndex& index,
           Progress& progress);

} // namespace onefold
