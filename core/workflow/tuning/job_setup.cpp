#include "core/workflow/tuning/job_setup.h"

#include "core/base/hash.h"
#include "core/io/paths.h"
#include "core/io/table_columns.h"
#include "core/match/mapping/mapper.h"
#include "core/match/problems.h"
#include "core/rules/guard_text.h"
#include "core/rules/match_settings_json.h"
#include "core/text/column_names.h"
#include "core/workflow/run/jobs.h"
#include "core/workflow/tables/project.h"

namespace onefold {
namespace {

bool isOnlyRule(const Job& job)
{
    return job.match() && job == Job{.step = MatchSettings{.rule = job.match()->rule}};
}

bool isOnlyKeys(const Job& job)
{
    return job.match() && job == Job{.step = MatchSettings{.keys = job.match()->keys}};
}

bool fits(const Job& job, const MatchTables& headers)
{
    MatchTables cleanedHeaders;
    try {
        Progress progress;
        cleanedHeaders = cleanedTables(job, headers, progress);
    } catch (const Error&) {
        return false;
    }
    if (job.mapping()) {
        return mappingProblems(*job.mapping(), cleanedHeaders.suspects, cleanedHeaders.candidateTable()).empty();
    }
    if (job.match()) {
        return matchProblems(*job.match(), cleanedHeaders).empty();
    }
    return findColumn(cleanedHeaders.suspects, job.consolidation.value().groupColumn).has_value();
}

} // namespace

bool isPartOfJob(const Job& opened)
{
    const bool followsAnyMatch = !opened.match() && opened.consolidation &&
                                 opened.consolidation->groupColumn == ConsolidationSettings().groupColumn;
    return isOnlyRule(opened) || isOnlyKeys(opened) || followsAnyMatch;
}

Job withOpened(Job current, const Job& opened)
{
    if (!current.match()) {
        current.step.emplace<MatchSettings>();
    }
    if (isOnlyRule(opened)) {
        current.match()->rule = opened.match()->rule;
    } else if (isOnlyKeys(opened)) {
        current.match()->keys = opened.match()->keys;
    } else if (opened.match()) {
        const auto consolidation = opened.consolidation ? opened.consolidation : current.consolidation;
        current = opened;
        current.consolidation = consolidation;
    } else {
        current.cleaning = opened.cleaning;
        current.writeCleaned = opened.cleaning.empty() ? current.writeCleaned : opened.writeCleaned;
        current.consolidation = opened.consolidation ? opened.consolidation : current.consolidation;
    }
    return current;
}

Job withSuggested(Job current, const Job& suggested)
{
    MatchSettings& settings = std::get<MatchSettings>(current.step);
    const MatchSettings& learned = std::get<MatchSettings>(suggested.step);
    settings.rule = learned.rule;
    settings.keys = learned.keys;
    settings.subject = learned.subject;
    settings.cohesion = learned.cohesion;
    settings.pairFloor = learned.pairFloor;
    settings.linkMode = learned.linkMode;
    settings.weighRivals = learned.weighRivals;
    std::erase_if(settings.guards, [](const Guard& guard) { return guard.isSuggested; });
    for (const Guard& guard : learned.guards) {
        addGuard(settings.guards, guard);
    }
    settings.window = learned.window;
    current.cleaning.resize(std::max(current.cleaning.size(), suggested.cleaning.size()));
    for (std::size_t table = 0; table < suggested.cleaning.size(); ++table) {
        CleaningSteps& steps = current.cleaning[table];
        for (const CleaningStep& step : suggested.cleaning[table]) {
            // Two steps cannot add the same column, and the rule needs this one's.
            const auto isIt = [&](const CleaningStep& other) {
                return other == step || (!step.into.empty() && other.into == step.into);
            };
            if (const auto found = std::ranges::find_if(steps, isIt); found != steps.end()) {
                *found = step;
            } else {
                steps.push_back(step);
            }
        }
    }
    return current;
}

double usualPairFloor(const RuleNode& rule)
{
    if (!scoresChance(rule)) {
        return std::max(1.0, rule.threshold / 2);
    }
    double floor = rule.scoringMethod == ScoringMethod::Evidence ? scoreOfBits(std::min(rule.priorBits, 0.0) - 1) : 100;
    for (const RuleNode& child : rule.children) {
        floor = child.enabled && scoresChance(child) ? std::min(floor, usualPairFloor(child)) : floor;
    }
    return floor;
}

std::string ruleFingerprint(const MatchSettings& settings)
{
    return std::to_string(hashText(matchSettingsToJson({.rule = settings.rule, .keys = settings.keys})));
}

MatchTables withoutColumn(const MatchTables& tables, const std::string& name)
{
    const auto without = [&](const Table& table) {
        const auto unwanted = name.empty() ? std::nullopt : findColumn(table, name);
        Table rest;
        for (std::size_t index = 0; index < table.columnCount(); ++index) {
            if (index != unwanted) {
                rest.addColumn(table.names()[index], table, index);
            }
        }
        return rest;
    };
    return {without(tables.suspects), tables.isLink() ? std::optional(without(*tables.candidates)) : std::nullopt};
}

std::vector<TableInfo> tablesFitting(const Job& job, std::span<const TableInfo> tables)
{
    for (const TableInfo& first : tables) {
        if (job.tableCount == 1 && fits(job, {emptyTable(first.columns)})) {
            return {first};
        }
        for (const TableInfo& second : tables.first(job.tableCount == 2 ? tables.size() : 0)) {
            if (first.id != second.id && fits(job, {emptyTable(first.columns), emptyTable(second.columns)})) {
                return {first, second};
            }
        }
    }
    return {};
}

std::vector<TableInfo> importJobInputs(Project& project, const Job& job, std::span<const std::string> paths,
                                       Progress& progress)
{
    std::vector<TableInfo> imported;
    project.transaction([&] {
        for (const std::string& path : paths) {
            InputTable read = readJobInput(job, imported.size(), {.location = path, .keepRejects = true}, progress);
            const TableContent content{std::move(read.rows),
                                       {"Imported from " + pathText(pathOf(path).filename()), path},
                                       std::move(read.report.rejected)};
            imported.push_back(
                project.saveTable(unusedTableName(project, tableNameOfLocation(path)), content, progress));
        }
    });
    return imported;
}

} // namespace onefold
