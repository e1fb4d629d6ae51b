#include "app/cli/match_options.h"
#include "app/cli/monthly_commands.h"
#include "core/base/names.h"
#include "core/workflow/files/location.h"

#include <fmt/core.h>

namespace onefold::cli {

std::vector<Command> jobCommands()
{
    struct Settings : MatchOptions {
        std::string job;
        std::string table;
        bool mergesDoubtful = false;
    };
    const auto given = std::make_shared<Settings>();
    std::vector<Argument> arguments{
        {"JOB", &given->job,
         "A job, a Hive script, or PROJECT.onefold[:RUN] to repeat an export, or with -o FOLDER all stale ones", true},
        {"INPUT", &given->inputs, "The job's tables, in order, or the new file"},
        {"--replace", &given->table, "In a repeat of several tables, the one that the new file replaces"},
        {"--merge-doubtful", &given->mergesDoubtful, "In a repeat, also merge the groups that need a look"}};
    std::ranges::move(given->runArguments(), std::back_inserter(arguments));
    return {{"run", "Runs a job or a Hive script", given->io.withCommon(given->merging.after(arguments)),
             [given](Progress& progress) {
                 if (Location(given->job).isProject()) {
                     return repeatWithNewFile(given->job, given->table, given->mergesDoubtful, *given, progress);
                 }
                 const Job job = given->readJob(given->job);
                 if (std::ssize(given->inputs) != job.tableCount) {
                     throw UsageError(fmt::format("This job takes {}, not {}.", counted(job.tableCount, "input table"),
                                                  given->inputs.size()));
                 }
                 const MatchTables tables = given->readTables(job, progress);
                 given->run({.job = job}, tables, progress);
             }}};
}

} // namespace onefold::cli
