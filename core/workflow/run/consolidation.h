#pragma once

#include "core/run/run.h"

namespace onefold {

/// The values that were dropped, with the ids that the steward knows the records by.
Table droppedTable(const Run& run, const ConsolidationRun& consolidated);

/// What is needed to step through the groups, with the changes counted.
struct ConsolidationPreview {
    std::shared_ptr<const ConsolidationRun> run;
    ConsolidationCounts counts;
    /// If it is of the first groups only, the row of the whole table that each of its rows is.
    std::vector<Row> rows;
};
ConsolidationPreview previewConsolidation(const Run& run, const ConsolidationSettings& settings, Progress& progress);

/// The same for the first few groups, which is quick however large the table is. Empty if they are too few to tell
/// how a column is to be read.
ConsolidationPreview previewFirstGroups(const Run& run, ConsolidationSettings settings, Progress& progress);

} // namespace onefold
