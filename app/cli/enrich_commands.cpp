#include "app/cli/match_options.h"
#include "core/text/column_names.h"
#include "core/workflow/run/enrichment.h"
#include "core/workflow/run/project_job.h"

namespace onefold::cli {
namespace {

struct Settings : MatchOptions {
    std::string rule;
    std::string on;
    std::vector<std::string> columns;

    explicit Settings(std::size_t inputCount) { inputs.resize(inputCount); }

    std::vector<Argument> arguments(std::vector<Argument> own)
    {
        own.push_back({"--rule", &rule, "A match rule or a job (default: the project's, or suggest one)"});
        std::ranges::move(labelArguments(), std::back_inserter(own));
        return io.withCommon(std::move(own));
    }

    std::optional<Job> givenJob()
    {
        const ProjectInputs opened = stored({});
        return !rule.empty()    ? readRule(rule)
               : opened.project ? projectJob(*opened.project, opened.scope.tables)
                                : std::nullopt;
    }

    /// `id`, or `id=Contact ID`.
    Job exactJob(const MatchTables& tables) const
    {
        const std::size_t equals = findColumn(tables.suspects, on) ? std::string::npos : on.find('=');
        const Table& reference = tables.candidateTable();
        return exactLookUpJob(tables.suspects.names()[requireColumn(tables.suspects, on.substr(0, equals))],
                              reference.names()[requireColumn(reference, on.substr(equals + 1))]);
    }

    void list(RunRecipe::Form form, Progress& progress)
    {
        if (!on.empty() && !rule.empty()) {
            throw UsageError("Give either --on or --rule.");
        }
        std::optional<Job> job = on.empty() ? givenJob() : std::nullopt;
        const MatchTables tables = readTables(job.value_or(Job()), progress);
        for (const std::string& column : columns) {
            requireColumn(tables.candidateTable(), column);
        }
        if (!job) {
            job = on.empty() ? suggest(tables, readDecisions({}, tables, progress), progress) : exactJob(tables);
        }
        job->consolidation.reset();
        run({.form = form, .job = tables.isLink() ? asLookUp(*job) : *job, .columns = columns}, tables, progress);
    }
};

Command enrichCommand()
{
    const auto given = std::make_shared<Settings>(2);
    return {"enrich", "Looks each row up in another table, and brings columns from its best partner",
            given->arguments({{"ROWS", given->inputs.data(), "A file, - or PROJECT.onefold:TABLE", true},
                              {"REFERENCE", &given->inputs[1], "The table to look in", true},
                              {"--bring", &given->columns, "A column of the reference; repeat for more", true},
                              {"--on", &given->on, "Join on equal values of COL, or of COL=REFERENCE_COL"}}),
            [given](Progress& progress) { given->list(RunRecipe::Form::LookUp, progress); }};
}

Command sharedValuesCommand()
{
    const auto given = std::make_shared<Settings>(1);
    return {"shared-values", "Lists the groups that are not the same but share an account, tax id, phone or e-mail",
            given->arguments({{"INPUT", given->inputs.data(), "A file, - or PROJECT.onefold:TABLE", true},
                              {"--column", &given->columns, "Look only at this column; repeat for more"}}),
            [given](Progress& progress) { given->list(RunRecipe::Form::ValuesInCommon, progress); }};
}

} // namespace

std::vector<Command> enrichCommands()
{
    return {enrichCommand(), sharedValuesCommand()};
}

} // namespace onefold::cli
