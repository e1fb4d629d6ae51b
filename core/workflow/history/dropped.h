#pragma once

#include "core/workflow/history/recorded_run.h"

namespace onefold {

/// The values that a recorded run dropped, as ConsolidationRun::droppedTable() gave them then.
Table droppedBy(const Project& project, const RecordedRun& run, Progress& progress);

} // namespace onefold
