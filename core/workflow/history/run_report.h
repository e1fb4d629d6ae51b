#pragma once

#include "core/workflow/history/recorded_run.h"

namespace onefold {

/// A printable HTML page: the run's inputs, totals that add up, charts of its groups, and its job in words.
std::string runReport(const Project& project, const RecordedRun& run, Progress& progress);

/// `6 rows in = 4 kept + 2 merged + 0 removed + 0 rejected`.
std::string totalsInWords(const RecordedRun& run);

/// One sentence on when, by whom and from what the run was made.
std::string provenanceOf(const RecordedRun& run);

/// `41 doubtful groups were left unmerged.` Empty if the run counted none.
std::string doubtsInWords(const RecordedRun& run);

} // namespace onefold
