#include "core/workflow/run/export_run.h"

#include "core/match/cleaned_tables.h"
#include "core/match/matcher.h"
#include "core/workflow/combine/combine.h"
#include "core/workflow/review/review.h"
#include "core/workflow/run/consolidation.h"
#include "core/workflow/run/outcome_of.h"
#include "core/workflow/run/output_set.h"
#include "core/workflow/run/reimport.h"
#include "core/workflow/suppression/suppression.h"
#include "core/workflow/tables/project.h"

#include <fmt/core.h>

namespace onefold {
namespace {

RunOutcome writeResult(const Project& project, const RunRecipe& recipe, const MatchTables& tables, const Output& output,
                       Progress& progress)
{
    const Constraints decisions = constraintsOf(tables, {&project, recipe.scope()}, progress);
    JobResult result = resultOf(project, recipe, tables, decisions, progress);
    writeTable(result.rows, output, progress);
    return std::move(result.outcome);
}

RunOutcome writeReviewed(Project& project, const RunRecipe& recipe, const MatchTables& tables, const Output& output,
                         Progress& progress)
{
    Review review(project, reviewInputOf(recipe.job, recipe.scope(), tables, progress), progress);
    review.saveNumbers(project);
    if (recipe.form == RunRecipe::Form::Reimport) {
        return writeReimport(project, review, recipe.review.confirmedOnly, output, progress);
    }
    writeTable(review.exported(recipe.review, progress), output, progress);
    return outcomeOfReview(review, recipe.review.confirmedOnly, progress);
}

TableInfo presentVersion(const Project& project, std::int64_t id, const std::string& formerName)
{
    const std::vector<TableInfo> tables = project.tables();
    const auto found = std::ranges::find(tables, id, &TableInfo::id);
    if (found == tables.end()) {
        throw Error(fmt::format(R"(The table "{}" is no longer in the project.)", formerName));
    }
    return *found;
}

/// Empty unless the table is a combined one.
std::vector<TableInfo> sourcesOf(const Project& project, const TableInfo& table)
{
    std::vector<TableInfo> sources;
    if (!table.origin.combination.empty()) {
        for (const std::int64_t id : savedCombination(project, table).tableIds) {
            sources.push_back(presentVersion(project, id, {}));
        }
    }
    return sources;
}

void addImported(const Project& project, const TableInfo& table, std::vector<TableInfo>& imported)
{
    if (table.origin.madeFrom.empty() && std::ranges::count(imported, table.id, &TableInfo::id) == 0) {
        imported.push_back(table);
    }
    for (const TableInfo& source : sourcesOf(project, table)) {
        addImported(project, source, imported);
    }
}

TableInfo broughtUpToDate(Project& project, const TableInfo& table, Progress& progress)
{
    if (!table.isStale) {
        return table;
    }
    if (table.origin.combination.empty()) {
        throw Error(fmt::format(R"(The table "{}" was kept from older data. Make it anew, then repeat.)", table.name));
    }
    for (const TableInfo& source : sourcesOf(project, table)) {
        broughtUpToDate(project, source, progress);
    }
    const SavedCombination saved = savedCombination(project, table);
    return combineTables(project, table.name, saved.tableIds, saved.combination, progress);
}

} // namespace

JobResult resultOf(const Project& project, const RunRecipe& recipe, const MatchTables& tables,
                   const Constraints& decisions, Progress& progress)
{
    const Job& job = recipe.job;
    const MatchTables compared = cleanedTables(job, tables, progress);
    const MatchTables& shown = job.writeCleaned ? compared : tables;
    std::optional<MatchResult> match;
    ReviewedRows input{shown.suspects};
    if (job.match) {
        match = Matcher(Matcher::Use::Once).match(compared, *job.match, decisions, progress);
        input = reviewedRows(project, recipe.scope(), tables, *match, shown, progress);
    }
    if (!job.consolidation) {
        return {input.rows, outcomeOfMatch(match.value(), input.rows)};
    }
    const auto run = runConsolidation(input.rows, consolidationOf(job), progress, input.picks);
    return {run->result(), outcomeOfConsolidation(*run, match ? &*match : nullptr, progress)};
}

RecordedRun exportRun(Project& project, RunRecipe recipe, Output output, Progress& progress)
{
    using enum RunRecipe::Form;
    for (const TableInfo& table : recipe.tables) {
        protectSources(project, {&table.version, 1}, output);
    }
    checkOutput(output);
    const MatchTables tables = loadTables(project, recipe.tables, progress);
    RunOutcome outcome;
    if (recipe.form == Result) {
        outcome = writeResult(project, recipe, tables, output, progress);
    } else if (recipe.form == Suppression) {
        outcome = Suppressor(&project, recipe, tables, progress).write(output, progress);
    } else {
        outcome = writeReviewed(project, recipe, tables, output, progress);
    }
    return recordRun(project, std::move(recipe), outcome, output, progress);
}

std::vector<TableInfo> replaceableTables(const Project& project, const RecordedRun& run)
{
    std::vector<TableInfo> imported;
    for (const TableInfo& table : run.recipe.tables) {
        addImported(project, presentVersion(project, table.id, table.name), imported);
    }
    if (imported.empty()) {
        throw Error(fmt::format("Run {} was made from a kept result, not from an imported file.", run.number));
    }
    return imported;
}

RecordedRun repeatRun(Project& project, const RecordedRun& run, const std::string& table, const Input& input,
                      const Output& output, Progress& progress)
{
    if (std::ranges::count(replaceableTables(project, run), project.table(table).id, &TableInfo::id) == 0) {
        throw Error(fmt::format(R"(Run {} does not read the table "{}".)", run.number, table));
    }
    RecordedRun repeated;
    project.transaction([&] {
        replaceTable(project, table, input, progress);
        RunRecipe recipe = run.recipe;
        for (TableInfo& info : recipe.tables) {
            info = broughtUpToDate(project, presentVersion(project, info.id, info.name), progress);
        }
        repeated = exportRun(project, std::move(recipe), output, progress);
    });
    return repeated;
}

} // namespace onefold
