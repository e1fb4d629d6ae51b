#include "app/cli/merge_options.h"

#include "core/consolidate/ambiguity.h"
#include "core/consolidate/choices.h"
#include "core/run/match_readings.h"
#include "core/workflow/history/recorded_run.h"

namespace onefold::cli {

Argument MergeOptions::readingArgument()
{
    return {"--read-as", &readings,
            "COL=day-first, month-first, decimal-point or decimal-comma, where the result depends on it; repeat for "
            "more"};
}

std::vector<Argument> MergeOptions::after(std::vector<Argument> own)
{
    const std::vector<Argument> options{
        {"--keep", &choices,
         "COL=CHOICE: what survives, such as newest, fullest, sum, joined, yes-if-any or no-if-any; repeat for more"},
        {"--prefer", &sources, "A source whose records and values come first; repeat for the next best"},
        {"--newest-by", &newestBy, "The date that tells the newest record, which becomes the master"},
        {"--dropped", &dropped, "Write the values that merging drops to this file"},
        readingArgument()};
    for (const Argument& option : options) {
        if (std::ranges::count(own, option.names, &Argument::names) == 0) {
            own.push_back(option);
        }
    }
    return own;
}

void MergeOptions::applyTo(MatchSettings& settings) const
{
    for (const std::string& text : readings) {
        settleColumn(settings.rule, parseReading(text));
    }
}

void MergeOptions::applyTo(ConsolidationSettings& settings) const
{
    // The first spelling of a column counts.
    std::ranges::transform(readings, std::inserter(settings.spellings, settings.spellings.begin()), parseReading);
    Survivorship& survivorship = settings.survivorship;
    for (const std::string& text : choices) {
        const ColumnChoice choice = parseChoice(text);
        releaseFromConditions(settings, choice.columns.front());
        chooseSurvivor(survivorship.choices, choice.columns.front(), choice.survivor);
    }
    survivorship.sources = sources.empty() ? survivorship.sources : sources;
    survivorship.newestBy = newestBy.empty() ? survivorship.newestBy : newestBy;
}

void MergeOptions::applyTo(Job& job) const
{
    if (!job.consolidation && !(choices.empty() && sources.empty() && newestBy.empty())) {
        job.consolidation = suggestedConsolidation();
    }
    if (job.match()) {
        applyTo(*job.match());
    }
    if (job.consolidation) {
        applyTo(*job.consolidation);
    }
}

void MergeOptions::applyTo(RunRecipe& recipe) const
{
    const bool merges = recipe.form == RunRecipe::Form::Review || recipe.form == RunRecipe::Form::Reimport;
    if (merges && !recipe.job.consolidation && !readings.empty()) {
        recipe.job.consolidation = suggestedConsolidation();
    }
    applyTo(recipe.job);
}

} // namespace onefold::cli
