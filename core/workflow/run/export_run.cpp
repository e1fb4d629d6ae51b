#include "core/workflow/run/export_run.h"

#include "core/cluster/frozen_run.h"
#include "core/review/side_by_side.h"
#include "core/run/match_readings.h"
#include "core/store/record_identity.h"
#include "core/workflow/households/mailing.h"
#include "core/workflow/run/consolidation.h"
#include "core/workflow/run/enrichment.h"
#include "core/workflow/run/mapping.h"
#include "core/workflow/run/outcome_of.h"
#include "core/workflow/run/places.h"
#include "core/workflow/run/reimport.h"
#include "core/workflow/run/shared_values.h"
#include "core/workflow/run/sketches.h"
#include "core/workflow/suppression/suppression.h"

#include <fmt/core.h>

namespace onefold {

namespace {

using Form = RunRecipe::Form;

bool isRecordable(const Job& job)
{
    return !job.frozen && (job.links() || job.consolidation);
}

Run runAny(RunInput input, const Engines& engines, Progress& progress)
{
    if (input.job.mapping()) {
        warnOfRules(*input.job.mapping(), progress);
    }
    if (input.job.frozen && (input.job.match() || input.job.consolidation)) {
        const Frozen frozen = *std::exchange(input.job.frozen, {});
        return runFrozen(frozen, std::move(input), progress);
    }
    Run run = runMatch(std::move(input), progress, engines);
    refuseDependenceOnReading(run, progress);
    return run;
}

Run runOf(const Project* project, const RunRecipe& recipe, RunHelp help, Progress& progress)
{
    const Job& job = recipe.job;
    RunInput input{job, recipe.tables, std::move(*help.originals), {}, std::move(help.cleaned)};
    if (recipe.form == Form::Reimport) {
        if (recipe.tables.front().idColumn.empty()) {
            throw Error(fmt::format(R"(Name the column of "{}" that holds the source system's ids.)",
                                    recipe.tables.front().name));
        }
        checkIdColumn(input.originals.suspects, recipe.tables.front().idColumn);
    }
    if (job.links()) {
        input.decisions = decisionsOf(input.originals, {project, recipe.scope(), help.labels, help.labelIds}, progress);
    }
    help.engines.project = project;
    Run run = runAny(std::move(input), help.engines, progress);
    return recipe.review.confirmedOnly ? confirmedPart(std::move(run), progress) : std::move(run);
}

/// Null for an export that shows no survivor.
std::shared_ptr<const ConsolidationRun> survivorsFor(const RunRecipe& recipe, const Run& run, Progress& progress)
{
    ConsolidationSettings settings = consolidationOf(recipe.job);
    if (recipe.form == Form::Result) {
        return recipe.job.consolidation ? consolidate(run, settings, progress) : nullptr;
    }
    settings.groupColumn = collectionColumn;
    return recipe.merges() ? consolidate(run, settings, progress) : nullptr;
}

Table resultOf(const Run& run, const ConsolidationRun* consolidated, Progress& progress)
{
    const MatchTables& cleaned = run.cleaned.value();
    if (run.job.frequent()) {
        return frequentItems(cleaned.suspects, *run.job.frequent(), progress);
    }
    if (run.job.radius()) {
        return nearRows(cleaned.suspects, cleaned.candidateTable(), *run.job.radius(), progress);
    }
    if (consolidated != nullptr) {
        return consolidated->result();
    }
    return run.mapping ? pairsTable(*run.mapping, run.mapping->mapped, WithScores::No, &run.shown()) : run.rows;
}

/// These merge and remove nothing, so their outcome is empty.
Deliverable listingOf(bool isRecorded, const RunRecipe& recipe, const std::shared_ptr<const Run>& run,
                      Progress& progress)
{
    Table rows = recipe.form == Form::LookUp ? enrichedRows(*run, recipe.columns, progress)
                                             : sharedValueRows(*run, recipe.columns, progress);
    return {.parts = partsOf(recipe.form, {std::move(rows)}),
            .madeFrom = versionsOf(recipe.tables),
            .recipe = isRecorded ? std::optional(recipe) : std::nullopt,
            .lastDecision = run->decisions.position,
            .run = run};
}

} // namespace

Deliverable produce(const Project* project, const RunRecipe& recipe, Progress& progress, RunHelp help)
{
    if (!help.originals) {
        help.originals = loadTables(*project, recipe.tables, progress);
    }
    if (recipe.form == Form::Suppression) {
        return Suppressor(project, recipe, *help.originals, progress).result(progress);
    }
    const std::string droppedPath = help.droppedPath;
    Run whole = runOf(project, recipe, std::move(help), progress);
    const std::vector<std::uint32_t> doubtful = recipe.heedsDoubts && whole.isMatched() && !whole.mapping
                                                    ? doubtfulCollections(whole, progress)
                                                    : std::vector<std::uint32_t>();
    const auto run = std::make_shared<const Run>(
        recipe.merges() ? withoutCollections(std::move(whole), doubtful, progress) : std::move(whole));
    if (recipe.form == Form::RowsInView) {
        return {
            {{"", recipe.view.rowsOf(resultOf(*run, nullptr, progress), progress)}}, versionsOf(recipe.tables), recipe};
    }
    if (recipe.form == Form::Households) {
        return deliverableMailing(recipe, run, project != nullptr, progress);
    }
    if (recipe.form == Form::LookUp || recipe.form == Form::ValuesInCommon) {
        return listingOf(project != nullptr, recipe, run, progress);
    }
    const auto consolidated = survivorsFor(recipe, *run, progress);
    const MatchTables source = recipe.form == Form::Reimport && recipe.tables.front().lastFix != 0
                                   ? MatchTables{project->loadStoredRows(recipe.tables.front().version, progress)}
                                   : run->originals;
    Deliverable result{.madeFrom = versionsOf(recipe.tables), .doubtfulGroups = doubtful.size()};
    if (project != nullptr && isRecordable(recipe.job)) {
        result.recipe = recipe;
        result.outcome =
            consolidated
                ? outcomeOfConsolidation(*run, *consolidated, recipe.form != Form::Result ? &source : nullptr, progress)
                : outcomeOfMatch(*run);
        result.lastDecision = run->decisions.position;
    }
    // A large run is let go before its files are written, unless something is still wanted of it.
    result.run = result.recipe || run->mapping ? run : nullptr;
    result.parts =
        partsOf(recipe.form, recipe.form == Form::Reimport
                                 ? reimportFiles(source.suspects, recipe.tables.front().idColumn, result.outcome)
                                 : std::vector{recipe.form == Form::Review
                                                   ? exportTable(recipe.review.form, *run, consolidated.get(), progress)
                                               : recipe.sideBySide ? sideBySide(run->result, run->shown())
                                                                   : resultOf(*run, consolidated.get(), progress)});
    if (!droppedPath.empty() && !consolidated) {
        throw Error("This export merges no records, so it has no dropped values to write.");
    }
    if (!droppedPath.empty()) {
        result.parts.push_back({.rows = droppedTable(*run, *consolidated), .path = droppedPath});
    }
    return result;
}

Table runJob(const Job& job, const MatchTables& tables, const Constraints& decisions, Progress& progress)
{
    const Run run = runAny({job, {}, tables, {decisions}}, {}, progress);
    return resultOf(run, survivorsFor({.job = job}, run, progress).get(), progress);
}

Delivered exportRun(Project* project, const RunRecipe& recipe, const Destination& to, Progress& progress,
                    const RunHelp& help)
{
    const auto attempt = [&] {
        Deliverable result = produce(project, recipe, progress, help);
        if (recipe.form == Form::Households && (to.output.path.empty() || to.output.path == "-")) {
            result.parts.resize(1); // The letters can do without the list of those left out.
        }
        return deliver(project, result, to, progress);
    };
    try {
        return attempt();
    } catch (const StaleRun&) {
        return attempt();
    }
}

} // namespace onefold
