#include "app/cli/match_options.h"
#include "core/base/names.h"
#include "core/cluster/stages.h"
#include "core/text/normalize.h"
#include "core/text/words.h"
#include "core/workflow/run/cluster.h"

#include <fmt/core.h>

#include <iostream>

namespace onefold::cli {
namespace {

struct SparkOptions : MatchOptions {
    std::string job;
    std::vector<std::string> columns;
    SparkExport request{.folder = "onefold-spark", .program = "/proc/self/exe"};
};

void writeSparkSql(SparkOptions& given, Progress& progress)
{
    Job job = given.readJob(given.job);
    if (std::ssize(given.request.names.tables) != job.tableCount ||
        (!given.inputs.empty() && std::ssize(given.inputs) != job.tableCount)) {
        throw UsageError(fmt::format("This job takes {}. Give --table, and --sample if at all, once for each.",
                                     counted(job.tableCount, "table")));
    }
    if (!given.labelsFile.empty() && given.inputs.empty()) {
        throw UsageError("--labels needs the --sample that it is about.");
    }
    TableShapes& shapes = given.request.shapes;
    for (const std::string& list : given.columns) {
        std::vector<std::string>& names = shapes.columns.emplace_back();
        for (const std::string_view name : split(list, ',')) {
            names.emplace_back(trimmed(name));
        }
    }
    std::optional<TuningSample> sample;
    if (!given.inputs.empty()) {
        given.idColumn = shapes.idColumns.empty() ? "" : shapes.idColumns.front();
        const MatchTables tables = given.readTables(job, progress);
        sample = {tables, given.readDecisions(job, tables, progress)};
    }
    if (job.match()) {
        given.applyTo(*job.match(), sample ? sample->tables : MatchTables());
    }
    checkOutput(given.io.output());
    given.io.writeText(exportForSpark(job, sample ? &*sample : nullptr, given.request, progress), progress);
    progress.notice(fmt::format("The files to ship, and this SQL as onefold.sql, are in {}.", given.request.folder));
}

Command sparkSqlCommand()
{
    const auto given = std::make_shared<SparkOptions>();
    std::vector<Argument> arguments{
        {"JOB", &given->job, "A job saved from the window, a rule, or a Hive script", true},
        {"--table", &given->request.names.tables, "The Spark table to read; twice for a job of two tables", true},
        {"--result", &given->request.names.result, "The Spark table to create (default: the first, and _onefold)"},
        {"--dropped", &given->request.names.dropped, "A Spark table to create for the values that merging drops"},
        {"--sample", &given->inputs, "The table that the job was tuned on: gives columns, frequencies and decisions"},
        {"--columns", &given->columns, "The Spark table's columns, joined by commas (default: the sample's)"},
        {"--id", &given->request.shapes.idColumns,
         "The unique column that stands for row order (default: found in the sample, or id)"},
        {"--labels", &given->labelsFile, "Decisions to honour: a file with the columns left, right and match"},
        {"--folder", &given->request.folder, "Where to write the files to ship (default: onefold-spark)"}};
    for (const auto& more : {given->keyArguments(), given->guardArguments(), given->oneTableArguments()}) {
        arguments.insert(arguments.end(), more.begin(), more.end());
    }
    return {"spark-sql", "Writes the SQL and the files that run a job on Apache Spark",
            given->io.withCommon(given->merging.after(arguments)),
            [given](Progress& progress) { writeSparkSql(*given, progress); }};
}

Command streamCommand()
{
    struct Options {
        std::string job;
        std::string stage = "result";
    };
    const auto given = std::make_shared<Options>();
    return {"stream",
            "The worker that Spark starts: one stage of a job, from standard input to standard output",
            {{"JOB", &given->job, "The job file that spark-sql wrote", true},
             {"--stage",
              &given->stage,
              "The stage to run (default: result)",
              false,
              {stageNames.begin(), stageNames.end()}}},
            [given](Progress& progress) {
                std::ios::sync_with_stdio(false);
                std::cin.tie(nullptr);
                const Job job = frozenJob(parseJob(readText(given->job), given->job), nullptr, {}, progress);
                runStage({job, std::cin, std::cout, progress},
                         static_cast<Stage>(std::ranges::find(stageNames, given->stage) - stageNames.begin()));
            }};
}

} // namespace

std::vector<Command> clusterCommands()
{
    return {sparkSqlCommand(), streamCommand()};
}

} // namespace onefold::cli
