#include "app/cli/match_options.h"

#include "core/learn/suggest/suggester.h"
#include "core/match/matcher.h"
#include "core/rules/guard_text.h"
#include "core/rules/match_settings_json.h"
#include "core/workflow/combine/combine.h"
#include "core/workflow/run/export_run.h"
#include "core/workflow/run/project_job.h"

#include <fmt/core.h>

namespace onefold::cli {

std::vector<Argument> MatchOptions::keyArguments()
{
    return {{"--key", &keys,
             "Parts joined by commas, each COL, COL:LENGTH, COL:ALGORITHM or COL:nearest; repeat for more keys"},
            {"--keys", &keysFile, "Take the keys of this job, or of Spectrum's key JSON"}};
}

std::vector<Argument> MatchOptions::guardArguments()
{
    return {{"--never-merge", &neverMerge, "No group holds two values of this column; repeat for more"},
            {"--always-merge", &alwaysMerge,
             "Records that agree in these columns, joined by commas, match whatever the rule says; repeat for more"}};
}

std::vector<Argument> MatchOptions::labelArguments()
{
    return {{"--subject", &subject, "What each row is, for a suggested rule (default: found)", false, subjectNames()},
            {"--labels", &labelsFile, "Decisions on pairs: a file with the columns left, right and match"},
            {"--id", &idColumn, "The column that the labels go by (default: found)"}};
}

std::vector<Argument> MatchOptions::runArguments()
{
    std::vector<Argument> all{
        {"--express", &express, "Records of a block with the same value in this column match at once"},
        {"--max-pairs", &maxPairs, "Allow a run of up to this many pairs (default: 10000000000)"},
        {"--number-uniques", &numberUniques, "Give unique records a collection number too"},
        merging.readingArgument()};
    std::ranges::move(guardArguments(), std::back_inserter(all));
    std::ranges::move(labelArguments(), std::back_inserter(all));
    return all;
}

std::vector<Argument> MatchOptions::oneTableArguments()
{
    return {{"--grouping",
             &grouping,
             "How matches form groups (default: cohesive)",
             false,
             {groupingNames().begin(), groupingNames().end()}},
            {"--window", &window, "Compare records within a sliding window of this size, in key order"},
            {"--source-column", &sourceColumn, "The column that says where each row came from"},
            {"--duplicate-free", &duplicateFreeSources,
             "A source of which a group takes one row at most; repeat for more"}};
}

std::vector<Argument> MatchOptions::twoTableArguments()
{
    return {{"--max-duplicates", &maxDuplicates, "Stop after this many duplicates of a suspect"},
            {"--unique-candidates", &uniqueCandidates, "Also write the candidates that matched nothing"},
            {"--one-to-one", &oneToOne, "Give each record one partner at most, best pairs first"},
            {"--link-mode",
             &linkMode,
             "Which partners a record takes (default: the job's, or all)",
             false,
             {linkModeNames().begin(), linkModeNames().end()}}};
}

Job MatchOptions::readJob(const std::string& path)
{
    Job job = parseJob(io.readText(path), path);
    merging.applyTo(job);
    return job;
}

Job MatchOptions::ruleOrProjectJob(const std::string& path)
{
    const ProjectInputs opened = stored({});
    const bool asksProject = path.empty() && opened.project;
    const std::optional<Job> job = asksProject ? projectJob(*opened.project, opened.scope.tables) : std::nullopt;
    if (path.empty() && !job) {
        throw UsageError("Give --rule, or match these tables of a project in the window first.");
    }
    Job chosen = job ? *job : parseJob(io.readText(path), path);
    if (!chosen.links()) {
        throw Error(path + " holds no match rule.");
    }
    return chosen;
}

Job MatchOptions::readRule(const std::string& path)
{
    Job job = readJob(path);
    if (!job.match()) {
        throw Error(path + " holds no match rule.");
    }
    return job;
}

MatchTables MatchOptions::readTables(const Job& job, Progress& progress)
{
    const auto read = [&](std::size_t index) {
        InputTable table = readJobInput(job, index, io.input(inputs[index]), progress);
        io.addRejects(inputs[index], table.report.rejected);
        io.addColumnsOf(table.rows);
        return std::move(table.rows);
    };
    MatchTables tables{read(0)};
    if (inputs.size() > 1) {
        tables.candidates = read(1);
    }
    checkOutput(io.output());
    return tables;
}

ProjectInputs MatchOptions::stored(const std::string& decisionSet)
{
    if (!openedInputs) {
        openedInputs = inputs.empty() ? ProjectInputs() : projectInputs(inputs);
    }
    return {openedInputs->project, {decisionSet, openedInputs->scope.tables}};
}

std::vector<MatchKey> MatchOptions::givenKeys(const Table& table)
{
    std::vector<MatchKey> given = keysFile.empty() ? std::vector<MatchKey>() : readRule(keysFile).match()->keys;
    for (const std::string& key : keys) {
        given.push_back(parseKey(key, table.names()));
    }
    return given;
}

const std::optional<Table>& MatchOptions::labels(Progress& progress)
{
    if (!labelsFile.empty() && !readLabels) {
        // The options that describe the inputs say nothing about this file.
        readLabels = readInput({.location = io.input(labelsFile).location}, progress).rows;
    }
    return readLabels;
}

Decisions MatchOptions::readDecisions(const Job& job, const MatchTables& tables, Progress& progress)
{
    const ProjectInputs opened = stored(job.decisionSet);
    return decisionsOf(tables, {opened.project.get(), opened.scope, labels(progress), idColumn}, progress);
}

Job MatchOptions::suggest(const MatchTables& tables, const Constraints& decisions, Progress& progress)
{
    Suggestion suggestion = suggestJob(tables, labelsOf(decisions, tables), progress, {subjectNamed(subject)});
    std::ranges::for_each(suggestion.findings, [&](const std::string& finding) { progress.notice(finding); });
    applyTo(*suggestion.job.match(), tables);
    return std::move(suggestion.job);
}

void MatchOptions::applyTo(MatchSettings& settings, const MatchTables& tables)
{
    const auto take = []<typename T>(const T& given, T& setting) { setting = given == T{} ? setting : given; };
    if (const ProjectInputs opened = stored({}); opened.project && !tables.isLink()) {
        declareSources(opened.scope.tables.front(), settings);
    }
    merging.applyTo(settings);
    take(sourceColumn, settings.sourceColumn);
    take(duplicateFreeSources, settings.duplicateFreeSources);
    take(givenKeys(tables.suspects), settings.keys);
    take(express, settings.expressColumn);
    take(maxPairs, settings.maxPairs);
    take(window, settings.window);
    take(maxDuplicates, settings.maxDuplicates);
    take(numberUniques, settings.numberUniques);
    take(uniqueCandidates, settings.uniqueCandidates);
    take(oneToOne ? LinkMode::OneToOne : LinkMode{}, settings.linkMode);
    if (!linkMode.empty()) {
        settings.linkMode =
            static_cast<LinkMode>(std::ranges::find(linkModeNames(), linkMode) - linkModeNames().begin());
        if (oneToOne && settings.linkMode != LinkMode::OneToOne) {
            throw Error("--one-to-one and --link-mode " + linkMode + " contradict each other.");
        }
    }
    for (const std::string& text : neverMerge) {
        addGuard(settings.guards, parseGuard(Guard::Type::NeverMerge, text, tables.suspects.names()));
    }
    for (const std::string& text : alwaysMerge) {
        addGuard(settings.guards, parseGuard(Guard::Type::AlwaysMerge, text, tables.suspects.names()));
    }
    if (!grouping.empty()) {
        settings.grouping =
            static_cast<Grouping>(std::ranges::find(groupingNames(), grouping) - groupingNames().begin());
    }
}

Delivered MatchOptions::run(RunRecipe recipe, const MatchTables& tables, Progress& progress)
{
    if (recipe.job.match() && recipe.form != RunRecipe::Form::Suppression) {
        applyTo(*recipe.job.match(), tables);
    }
    if (recipe.form != RunRecipe::Form::Result) {
        merging.applyTo(recipe);
    }
    if (recipe.job.mapping()) {
        recipe.job.mapping()->maxPairs = maxPairs == 0 ? recipe.job.mapping()->maxPairs : maxPairs;
        recipe.job.mapping()->linkMode = oneToOne ? LinkMode::OneToOne : recipe.job.mapping()->linkMode;
    }
    const ProjectInputs opened = stored({});
    recipe.tables = recipe.tables.empty() ? opened.scope.tables : recipe.tables;
    const RunHelp help{
        .originals = tables, .labels = labels(progress), .labelIds = idColumn, .droppedPath = merging.dropped};
    Delivered delivered = exportRun(opened.project.get(), recipe, {io.output()}, progress, help);
    io.writeRejects(progress);
    return delivered;
}

} // namespace onefold::cli
