#include "app/cli/monthly_commands.h"

#include "core/base/names.h"
#include "core/workflow/files/location.h"
#include "core/workflow/history/evidence.h"
#include "core/workflow/history/record_search.h"
#include "core/workflow/history/run_report.h"
#include "core/workflow/review/colleague.h"
#include "core/workflow/run/export_run.h"
#include "core/workflow/run/project_job.h"
#include "core/workflow/run/reimport.h"
#include "core/workflow/run/repeat.h"
#include "core/workflow/suppression/suppression.h"

#include <fmt/core.h>

#include <charconv>

namespace onefold::cli {
namespace {

RecordedRun runAt(const Project& project, const Location& location)
{
    const std::string& text = location.part;
    std::int64_t number = 0;
    if (std::from_chars(text.data(), text.data() + text.size(), number).ptr != text.data() + text.size()) {
        throw UsageError(fmt::format(R"("{}" is not the number of a run. The command "runs" lists them.)", text));
    }
    return recordedRun(project, number);
}

Project openProject(const Location& location)
{
    if (!location.isProject()) {
        throw UsageError("Runs are kept in a project. Name PROJECT.onefold.");
    }
    return Project(location.file);
}

void tellTotals(const RecordedRun& run, Progress& progress)
{
    progress.notice(fmt::format("Run {}: {}.", run.number, totalsInWords(run)));
    if (run.doubtfulGroups > 0) {
        progress.notice(doubtsInWords(run) + (run.recipe.merges() ? " --merge-doubtful merges such groups too." : ""));
    }
}

struct Settings : MatchOptions {
    std::string project;
    std::string rule;
    std::string query;
    std::string answers;
    std::string who = currentUser();
    int sureFrom = 100;
    bool confirmedOnly = false;
    bool mergesDoubtful = false;
    bool wholeHousehold = false;

    ProjectInputs openInputs(const Job& job)
    {
        ProjectInputs opened = stored(job.decisionSet);
        if (!opened.project || inputs.size() > 2) {
            throw Error("This works on a project's table. Import the file into one, and name PROJECT.onefold:TABLE.");
        }
        return opened;
    }

    Job savedJob()
    {
        const ProjectInputs opened = openInputs({});
        return projectJob(*opened.project, opened.scope.tables).value_or(Job());
    }

    void listRuns(Progress& progress)
    {
        const Project opened = openProject(Location(project));
        const std::vector<RecordedRun> runs = recordedRuns(opened);
        io.write(query.empty() ? runsTable(runs) : findInRuns(opened, runs, query, progress).table, progress);
    }

    void report(Progress& progress)
    {
        const Project opened = openProject(Location(project));
        const RecordedRun run = runAt(opened, Location(project));
        if (query.empty()) {
            return io.writeText(runReport(opened, run, progress), progress);
        }
        const std::vector<Sighting> found = findInRuns(opened, {&run, 1}, query, progress).found;
        if (found.empty() || (found.size() > 1 && !query.starts_with('#'))) {
            throw Error(fmt::format(R"("{}" finds {} in run {}. Give one record's id, or #GROUP.)", query,
                                    counted(found.size(), "record"), run.number));
        }
        io.writeText(RunEvidence(opened, run, progress).sheetOf(found.front().record), progress);
    }

    void reimport(Progress& progress)
    {
        const ProjectInputs opened = openInputs({});
        const Job job = ruleOrProjectJob(rule);
        const MatchTables tables = readTables(job, progress);
        RunRecipe recipe =
            reimportRecipe(*opened.project, opened.scope.tables.front(), idColumn, job, confirmedOnly, progress);
        recipe.heedsDoubts = !mergesDoubtful;
        tellTotals(run(recipe, tables, progress).run, progress);
    }

    void askColleague(Progress& progress)
    {
        Job job = rule.empty() && !answers.empty() ? savedJob() : ruleOrProjectJob(rule);
        const ProjectInputs opened = openInputs(job);
        if (!answers.empty()) {
            const std::size_t added =
                takeAnswers(*opened.project, opened.scope, io.read(answers, progress), who, progress);
            return progress.notice(fmt::format("Added {} to the log.", counted(added, "answer")));
        }
        if (const MatchTables tables = readTables(job, progress); job.match) {
            applyTo(*job.match, tables);
        }
        io.write(doubtfulGroups(*opened.project, job, opened.scope, sureFrom, progress).rows, progress);
    }

    void suppress(Progress& progress)
    {
        const Job job = rule.empty() ? Job() : readRule(rule);
        const MatchTables tables = readTables(job, progress);
        const ProjectInputs opened = stored({});
        const RunRecipe recipe = suppressionRecipe(opened.scope.tables, tables, job, wholeHousehold, progress);
        const RecordedRun done = run(recipe, tables, progress).run;
        if (opened.project) {
            return tellTotals(done, progress);
        }
        progress.notice(
            fmt::format("Removed {}, and held back {}.", counted(done.totals.removed, "row"), done.totals.held));
    }
};

using Arguments = std::vector<Argument>;

Command commandOf(std::string name, std::string summary, void (Settings::*work)(Progress&),
                  Arguments (*argumentsOf)(Settings&))
{
    const auto given = std::make_shared<Settings>();
    return {std::move(name), std::move(summary), given->io.withCommon(argumentsOf(*given)),
            [given, work](Progress& progress) { ((*given).*work)(progress); }};
}

Arguments runsArguments(Settings& given)
{
    return {{"PROJECT", &given.project, "PROJECT.onefold", true},
            {"--find", &given.query, "List the runs that a record was in: its id, words in it, or #GROUP"}};
}

Arguments reportArguments(Settings& given)
{
    return {{"RUN", &given.project, "PROJECT.onefold:RUN, or only the project for its newest run", true},
            {"--explain", &given.query, "Write the evidence sheet of a record: its id, words in it, or #GROUP"}};
}

Arguments reimportArguments(Settings& given)
{
    given.inputs.resize(1);
    return given.merging.after(
        {{"INPUT", given.inputs.data(), "PROJECT.onefold:TABLE", true},
         {"--rule", &given.rule, "A match rule or a job (default: the project's)"},
         {"--id", &given.idColumn, "The source system's ids; this becomes the table's id column"},
         {"--confirmed", &given.confirmedOnly, "Merge only what has been confirmed"},
         {"--merge-doubtful", &given.mergesDoubtful, "Also merge the groups that need a look and have had none"}});
}

Arguments doubtfulArguments(Settings& given)
{
    return {{"INPUT", &given.inputs, "PROJECT.onefold:TABLE, and a second one for two linked tables", true},
            {"--rule", &given.rule, "A match rule or a job (default: the project's)"},
            {"--below", &given.sureFrom, "A group is doubtful below this score (default: 100)"},
            {"--import", &given.answers, "Add the decisions and notes in this workbook to the log"},
            {"--who", &given.who, "The name for the log (default: the login name)"}};
}

Arguments suppressArguments(Settings& given)
{
    given.inputs.resize(2);
    return {{"INPUT", &given.inputs.front(), "The rows to check", true},
            {"LIST", &given.inputs.back(), "Those to remove, such as a do-not-mail file", true},
            {"--rule", &given.rule, "A match rule or a job (default: the person template)"},
            {"--household", &given.wholeHousehold, "Also remove everyone who lives with them"}};
}

} // namespace

std::vector<Command> monthlyCommands()
{
    return {commandOf("suppress", "Removes those on another list", &Settings::suppress, suppressArguments),
            commandOf("reimport", "Writes changed survivors, retired ids and changed cells", &Settings::reimport,
                      reimportArguments),
            commandOf("doubtful", "Writes doubtful groups for a colleague, or takes the answers back",
                      &Settings::askColleague, doubtfulArguments),
            commandOf("runs", "Lists a project's recorded runs, or finds a record in them", &Settings::listRuns,
                      runsArguments),
            commandOf("report", "Writes a run's report or a group's evidence sheet as HTML", &Settings::report,
                      reportArguments)};
}

void repeatWithNewFile(const std::string& location, std::string table, bool mergesDoubtful, MatchOptions& options,
                       Progress& progress)
{
    Project project = openProject(Location(location));
    RecordedRun run = runAt(project, Location(location));
    options.merging.applyTo(run.recipe);
    run.recipe.heedsDoubts = !mergesDoubtful;
    const std::vector<TableInfo> tables = replaceableTables(project, run);
    if (options.inputs.size() != 1 || (table.empty() && tables.size() > 1)) {
        throw UsageError("Give one new file and, if the run reads several tables, name one with --replace.");
    }
    table = table.empty() ? tables.front().name : table;
    Input input = options.io.input(options.inputs.front());
    if (input.options == ReadOptions()) {
        input.options = project.table(table).origin.options;
    }
    Output output = options.io.output();
    if (output.options == WriteOptions()) {
        output.options = run.output.options;
    }
    const TableInfo before = project.table(table);
    const RecordedRun repeated = repeatRun(project, run, table, input, output, progress);
    options.io.addRejects(input.location, project.rejectedRows(project.table(table).version));
    options.io.writeRejects(progress);
    progress.notice(changesInWords(project, before, project.table(table), progress));
    tellTotals(repeated, progress);
}

} // namespace onefold::cli
