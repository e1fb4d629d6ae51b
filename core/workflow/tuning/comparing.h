#pragma once

#include "core/match/constraints.h"
#include "core/match/match_tables.h"
#include "core/rules/job.h"

namespace onefold {

struct NamedJob {
    std::string name;
    Job job;
};

/// A row for each of `variants`: its counts, and the pairs gained and lost against the first. Either all have a match
/// rule, or all have transformation weights.
Table compareJobs(const MatchTables& tables, std::span<const NamedJob> variants, const Constraints& decisions,
                  Progress& progress);

} // namespace onefold
