#include "ui/monthly/freezing.h"

#include "core/workflow/history/recorded_run.h"
#include "core/workflow/review/review.h"
#include "core/workflow/run/consolidation.h"
#include "core/workflow/run/outcome_of.h"

namespace onefold::ui {

Freezing freezingMatch(std::function<SharedSnapshot(Progress&)> snapshot)
{
    return [snapshot = std::move(snapshot)](Project& project, const Output& output, Progress& progress) {
        const SharedSnapshot run = snapshot(progress);
        recordRun(project, {.tables = run->tables, .job = run->job}, outcomeOfMatch(run->result, run->rows), output,
                  progress);
    };
}

Freezing freezingConsolidation(std::vector<TableInfo> tables, SharedSnapshot match, ReviewedRows input,
                               ConsolidationSettings settings)
{
    RunRecipe recipe{.tables = std::move(tables), .job = match ? match->job : Job()};
    recipe.job.consolidation = std::move(settings);
    return [recipe, match = std::move(match), input = std::move(input)](Project& project, const Output& output,
                                                                        Progress& progress) {
        const auto run = runConsolidation(input.rows, *recipe.job.consolidation, progress, input.picks);
        recordRun(project, recipe, outcomeOfConsolidation(*run, match ? &match->result : nullptr, progress), output,
                  progress);
    };
}

Freezing freezingReview(std::shared_ptr<Review> review, Job job, const ReviewExport& wanted)
{
    const RunRecipe recipe{RunRecipe::Form::Review, review->input().scope.tables, std::move(job), wanted};
    return [recipe, review = std::move(review)](Project& project, const Output& output, Progress& progress) {
        recordRun(project, recipe, outcomeOfReview(*review, recipe.review.confirmedOnly, progress), output, progress);
    };
}

} // namespace onefold::ui
