#include "app/cli/match_options.h"
#include "core/base/error.h"
#include "core/rules/consolidation_json.h"
#include "core/workflow/run/consolidation.h"

namespace onefold::cli {
namespace {

struct Settings : MatchOptions {
    std::string rule;
    std::string groupColumn;
    bool keepOriginals = false;
    bool removeSelected = false;

    void consolidate(ConsolidationMode mode, Progress& progress)
    {
        const Job job = rule.empty() ? Job{.consolidation = suggestedConsolidation()} : readJob(rule);
        if (!job.consolidation) {
            throw Error(rule + " holds no consolidation rules.");
        }
        ConsolidationSettings settings = consolidationOf(job);
        if (rule.empty()) {
            merging.applyTo(settings);
        }
        settings.mode = mode;
        settings.groupColumn = groupColumn.empty() ? settings.groupColumn : groupColumn;
        settings.keepOriginalRecords = settings.keepOriginalRecords || keepOriginals;
        settings.removeDuplicates = settings.removeDuplicates || removeSelected;
        const Table table = readTables(job, progress).suspects;
        run({.job = {.consolidation = settings}}, {table}, progress);
    }
};

Command commandFor(ConsolidationMode mode, std::string summary, std::string ruleHelp)
{
    const auto given = std::make_shared<Settings>();
    given->inputs.resize(1);
    std::vector<Argument> arguments{
        {"INPUT", given->inputs.data(), "A match result, or any table with a group column", true},
        {"--rule", &given->rule, std::move(ruleHelp), mode == ConsolidationMode::Sync},
        {"--group-by", &given->groupColumn, "The group column (default: the rule file's, or CollectionNumber)"}};
    if (mode == ConsolidationMode::BestOfBreed) {
        arguments.push_back({"--keep-originals", &given->keepOriginals, "Also write the records of each group"});
    } else if (mode == ConsolidationMode::Filter) {
        arguments.push_back({"--remove-selected", &given->removeSelected, "Drop the selected records, keep the rest"});
    }
    return {std::string(consolidationModeNames()[static_cast<std::size_t>(mode)]), std::move(summary),
            given->io.withCommon(given->merging.after(std::move(arguments))),
            [given, mode](Progress& progress) { given->consolidate(mode, progress); }};
}

} // namespace

std::vector<Command> consolidationCommands()
{
    const std::string ruleHelp = "Consolidation rules, a job or a Hive script";
    return {commandFor(ConsolidationMode::Sync, "Copies chosen values to every record of a group", ruleHelp),
            commandFor(ConsolidationMode::BestOfBreed, "Builds one record for each group",
                       ruleHelp + " (default: by the kind of each column)"),
            commandFor(ConsolidationMode::Filter, "Keeps one record of each group",
                       ruleHelp + " (default: the first record)")};
}

} // namespace onefold::cli
