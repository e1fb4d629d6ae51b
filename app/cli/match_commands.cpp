#include "app/cli/match_options.h"
#include "core/match/cleaned_tables.h"
#include "core/text/column_names.h"
#include "core/workflow/run/project_job.h"
#include "core/workflow/tuning/comparing.h"
#include "core/workflow/tuning/matching.h"

namespace onefold::cli {
namespace {

struct Settings : MatchOptions {
    std::string rule;
    std::vector<std::string> rules;
    std::vector<std::string> values;
    bool sideBySide = false;

    explicit Settings(std::size_t inputCount) { inputs.resize(inputCount); }

    std::vector<Argument> arguments(std::initializer_list<std::vector<Argument>> groups)
    {
        std::vector<Argument> all;
        for (const std::vector<Argument>& group : groups) {
            all.insert(all.end(), group.begin(), group.end());
        }
        return io.withCommon(std::move(all));
    }

    Argument inputArgument() { return {"INPUT", inputs.data(), "A file, - or PROJECT.onefold:TABLE", true}; }
    Argument ruleArgument()
    {
        return {"--rule", &rule, "A match rule, a job or a Hive script (default: the project's)"};
    }

    Argument optionalRuleArgument()
    {
        return {"--rule", &rule, "A match rule, a job or a Hive script (default: the project's, or suggest one)"};
    }

    void match(Progress& progress)
    {
        const ProjectInputs opened = stored({});
        std::optional<Job> job = !rule.empty()    ? readRule(rule)
                                 : opened.project ? projectJob(*opened.project, opened.scope.tables)
                                                  : std::nullopt;
        const MatchTables tables = readTables(job.value_or(Job()), progress);
        if (!job) {
            job = suggest(tables, readDecisions({}, tables, progress), progress);
        } else if (rule.empty()) {
            progress.notice("Matching with the project's own rule. The command \"suggest\" writes another.");
        }
        job->consolidation.reset();
        run({.job = *job, .sideBySide = sideBySide}, tables, progress);
    }
};

Command keysCommand()
{
    const auto given = std::make_shared<Settings>(1);
    return {"keys", "Writes each row's match keys before its columns",
            given->arguments({{given->inputArgument()}, given->keyArguments()}), [given](Progress& progress) {
                if (given->keys.empty() && given->keysFile.empty()) {
                    throw UsageError("Give at least one --key, or --keys.");
                }
                const Table table = given->readTables({}, progress).suspects;
                given->io.write(tableWithKeys(table, given->givenKeys(table), progress), progress);
            }};
}

Command dedupeCommand()
{
    const auto given = std::make_shared<Settings>(1);
    return {"dedupe", "Finds the duplicates within one table",
            given->arguments({{given->inputArgument(), given->optionalRuleArgument()},
                              given->keyArguments(),
                              given->oneTableArguments(),
                              given->runArguments()}),
            [given](Progress& progress) { given->match(progress); }};
}

Command linkCommand()
{
    const auto given = std::make_shared<Settings>(2);
    return {"link", "Finds each suspect's duplicates in a table of candidates",
            given->arguments(
                {{{"SUSPECTS", &given->inputs.front(), "The records to look for", true},
                  {"CANDIDATES", &given->inputs.back(), "The table to look in", true},
                  given->optionalRuleArgument(),
                  {"--side-by-side", &given->sideBySide, "Write a row for each pair: its score, then both records"}},
                 given->keyArguments(),
                 given->twoTableArguments(),
                 given->runArguments()}),
            [given](Progress& progress) { given->match(progress); }};
}

Table typedRecord(const std::vector<std::string>& values, const Table& table)
{
    Table record;
    for (const std::string_view value : values) {
        const std::size_t sign = value.find('=');
        if (sign == std::string_view::npos) {
            throw UsageError("Give each value as COLUMN=TEXT, not as \"" + std::string(value) + "\".");
        }
        record.addColumn(table.names()[requireColumn(table, value.substr(0, sign))], Column{value.substr(sign + 1)});
    }
    return record;
}

Command lookUpCommand()
{
    const auto given = std::make_shared<Settings>(1);
    return {"look-up", "Finds the rows that match one typed record",
            given->arguments({{given->inputArgument(),
                               given->ruleArgument(),
                               {"--value", &given->values, "COLUMN=TEXT; repeat for each column", true}},
                              given->keyArguments()}),
            [given](Progress& progress) {
                Job job = given->ruleOrProjectJob(given->rule);
                if (!job.match()) {
                    throw Error("Looking a record up takes a match rule, not transformation weights.");
                }
                MatchTables tables = given->readTables(job, progress);
                given->applyTo(*job.match(), tables);
                const Table record = typedRecord(given->values, tables.suspects);
                if (job.tableCount == 2) {
                    // The one table given stands for the job's second.
                    tables.candidates = std::exchange(tables.suspects, tables.suspects.gathered({}));
                }
                LookUpIndex index;
                given->io.write(lookUp(record, job, tables, cleanedTables(job, tables, progress), index, progress).rows,
                                progress);
            }};
}

Command compareCommand()
{
    const auto given = std::make_shared<Settings>(0);
    return {"compare", "Counts what each rule finds, and what it gains and loses against the first",
            given->arguments({{{"INPUT", &given->inputs, "One table, or the two to link", true},
                               {"--rule", &given->rules, "A match rule or a job; repeat for each", true}},
                              given->keyArguments(),
                              given->oneTableArguments(),
                              given->twoTableArguments(),
                              given->runArguments()}),
            [given](Progress& progress) {
                if (given->inputs.size() > 2) {
                    throw UsageError("Give one table, or the two to link.");
                }
                std::vector<NamedJob> variants;
                for (const std::string& path : given->rules) {
                    variants.push_back({path, given->readJob(path)});
                }
                const MatchTables tables = given->readTables(variants.front().job, progress);
                const Decisions decisions = given->readDecisions(variants.front().job, tables, progress);
                for (NamedJob& variant : variants) {
                    if (variant.job.match()) {
                        given->applyTo(*variant.job.match(), tables);
                    }
                }
                given->io.write(compareJobs(tables, variants, decisions, progress), progress);
            }};
}

} // namespace

std::vector<Command> matchCommands()
{
    return {keysCommand(), dedupeCommand(), linkCommand(), lookUpCommand(), compareCommand()};
}

} // namespace onefold::cli
