#pragma once

#include "core/match/match_tables.h"
#include "core/rules/job.h"
#include "core/store/project.h"

namespace onefold {

/// The project's job for these tables or, if it has no rule for them, a suggested one after their own cleaning steps.
Job projectOrSuggestedJob(const Project& project, const std::vector<TableInfo>& infos, const MatchTables& tables,
                          Progress& progress);

} // namespace onefold
