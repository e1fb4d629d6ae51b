#include "core/workflow/tuning/suggestion.h"

#include "core/learn/suggester.h"
#include "core/workflow/run/jobs.h"

namespace onefold {

Suggestion suggestJob(const MatchTables& tables, std::span<const LabelledPair> labels, Progress& progress)
{
    progress.begin("Looking at the columns");
    const Survey survey = surveyTables(tables, progress);
    Suggestion suggestion{{.tableCount = tables.isLink() ? 2 : 1, .cleaning = survey.cleaning}, survey.findings};
    LearnedSettings learned = learnSettings(survey, cleanedTables(suggestion.job, tables, progress), labels, progress);
    suggestion.job.match = std::move(learned.settings);
    std::ranges::move(learned.findings, std::back_inserter(suggestion.findings));
    suggestion.expectsDuplicates = learned.expectsDuplicates;
    return suggestion;
}

} // namespace onefold
