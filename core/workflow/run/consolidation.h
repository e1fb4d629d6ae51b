#pragma once

#include "core/run/run.h"

namespace onefold {

/// Synchronizes, builds the best of breed or filters a table that has a group column. The result is a new table.
Table consolidateGroups(const Table& table, const ConsolidationSettings& settings, Progress& progress);

/// What is needed to step through the groups, with the changes counted.
struct ConsolidationPreview {
    std::shared_ptr<const ConsolidationRun> run;
    ConsolidationCounts counts;
};
ConsolidationPreview previewConsolidation(const Run& run, const ConsolidationSettings& settings, Progress& progress);

} // namespace onefold
