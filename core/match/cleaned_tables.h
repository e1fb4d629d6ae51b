#pragma once

#include "core/match/match_tables.h"
#include "core/rules/job.h"

namespace onefold {

/// With the kinds that the job states for their columns.
MatchTables withJobKinds(const Job& job, MatchTables tables);

/// The tables after the job's cleaning steps.
MatchTables cleanedTables(const Job& job, const MatchTables& tables, Progress& progress);

} // namespace onefold
