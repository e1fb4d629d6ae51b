#pragma once

#include "core/rules/job.h"
#include "core/run/decisions.h"

namespace onefold {

/// The tables that a job was tuned on, and what was decided about them.
struct TuningSample {
    MatchTables tables;
    Decisions decisions;
};

/// What is said of the cluster's tables. Each list is by table; where it is short its last entry, if any, goes on.
struct TableShapes {
    std::vector<std::string> idColumns;            ///< `id` if there is none.
    std::vector<std::vector<std::string>> columns; ///< If none: the sample's, or else those that the job names.
};

/// Sketches need no ids, and nor do the points of a radius query.
bool needsIds(const Job& job, std::size_t table);

/// The job with all that it would learn from whole tables taken from `sample`, which may be null if there is nothing
/// to learn. A job that is frozen already stays as it is. Throws an Error that names whatever cannot be distributed.
Job frozenJob(Job job, const TuningSample* sample, const TableShapes& shapes, Progress& progress);

} // namespace onefold
