#pragma once

#include "core/workflow/review/review_memory.h"
#include "ui/shell/export_button.h"
#include "ui/state/match_state.h"

namespace onefold {
class Review;
struct ReviewExport;
} // namespace onefold

// How each page's export freezes its run.

namespace onefold::ui {

using Freezing = decltype(Exportable::freeze);

Freezing freezingMatch(std::function<SharedSnapshot(Progress&)> snapshot);
/// `match` is null if the groups are those of a column.
Freezing freezingConsolidation(std::vector<TableInfo> tables, SharedSnapshot match, ReviewedRows input,
                               ConsolidationSettings settings);
/// `job` is the one whose match is under review.
Freezing freezingReview(std::shared_ptr<Review> review, Job job, const ReviewExport& wanted);

} // namespace onefold::ui
