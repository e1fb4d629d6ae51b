#pragma once

#include "core/match/matcher.h"
#include "core/rules/job.h"

namespace onefold {

/// A column for each key, then the table's own.
Table tableWithKeys(const Table& table, std::span<const MatchKey> keys, Progress& progress);

/// Looks one typed record up in `table`: its line, then those of the records that match it. `record` has one row, and
/// columns that it lacks count as blank. A key that the record does not have is passed over.
MatchResult lookUp(Matcher& matcher, const Table& record, const Table& table, MatchSettings settings,
                   Progress& progress);

/// The same after the job's cleaning steps, as a result table.
Table lookUpWithJob(const Table& record, const Table& table, Job job, Progress& progress);

} // namespace onefold
