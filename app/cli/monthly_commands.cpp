#include "app/cli/monthly_commands.h"

#include "core/base/names.h"
#include "core/io/paths.h"
#include "core/workflow/files/location.h"
#include "core/workflow/history/dropped.h"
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

void writeDropped(Project& project, const RecordedRun& run, const MatchOptions& options, Progress& progress)
{
    if (!options.merging.dropped.empty()) {
        const Deliverable values{{{.rows = droppedBy(project, run, progress)}}, versionsOf(run.recipe.tables)};
        deliver(&project, values, {options.io.outputTo(options.merging.dropped)}, progress);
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
        Project opened = openProject(Location(project));
        const RecordedRun run = runAt(opened, Location(project));
        writeDropped(opened, run, *this, progress);
        if (query.empty()) {
            return io.writeText(runReport(opened, run, progress), progress);
        }
        const std::vector<Occurrence> found = findInRuns(opened, {&run, 1}, query, progress).found;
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
        if (const MatchTables tables = readTables(job, progress); job.match()) {
            applyTo(*job.match(), tables);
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
            {"--explain", &given.query, "Write the evidence sheet of a record: its id, words in it, or #GROUP"},
            {"--dropped", &given.merging.dropped, "Also write the values that the run dropped to this file"}};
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

void repeatWithNewFile(const std::string& location, const std::string& table, bool mergesDoubtful,
                       MatchOptions& options, Progress& progress)
{
    Project project = openProject(Location(location));
    Output output = options.io.output();
    const bool isToFolder = std::filesystem::is_directory(pathOf(output.path));
    if (options.inputs.size() > 1 || (options.inputs.empty() && !isToFolder && !output.path.empty())) {
        throw UsageError("Give one new file; or none, to bring the stale tables up to date.");
    }
    std::optional<NewFile> file;
    if (!options.inputs.empty()) {
        const std::vector<TableInfo> tables = table.empty()
                                                  ? replaceableTables(project, runAt(project, Location(location)))
                                                  : std::vector{project.table(table)};
        if (tables.size() > 1) {
            throw UsageError("The run reads several tables. Name the one that the file replaces with --replace.");
        }
        file = {tables.front().name, options.io.input(options.inputs.front())};
        file->input.options =
            file->input.options == ReadOptions() ? tables.front().origin.options : file->input.options;
    }

    const TableInfo before = file ? project.table(file->table) : TableInfo();
    if (file && !isToFolder) {
        RecordedRun run = runAt(project, Location(location));
        options.merging.applyTo(run.recipe);
        run.recipe.heedsDoubts = !mergesDoubtful;
        output.options = output.options == WriteOptions() ? run.output.options : output.options;
        if (!options.merging.dropped.empty()) {
            output.inputs.push_back(options.merging.dropped);
            checkOutput(options.io.outputTo(options.merging.dropped));
        }
        const RecordedRun repeated = repeatRun(project, run, *file, output, progress);
        writeDropped(project, repeated, options, progress);
        tellTotals(repeated, progress);
    } else if (!options.merging.dropped.empty()) {
        throw UsageError("--dropped is for one run. Afterwards, give it to the command \"report\".");
    } else {
        const Table held = refreshTables(project, file, progress);
        for (const RecordedRun& run :
             isToFolder ? refreshExports(project, output.path, progress, mergesDoubtful) : std::vector<RecordedRun>()) {
            progress.notice(fmt::format("Wrote {}.", run.destination()));
            tellTotals(run, progress);
        }
    }
    if (file) {
        progress.notice(changesInWords(project, before, project.table(file->table), progress));
        options.io.addRejects(file->input.location, project.rejectedRows(project.table(file->table).version));
        options.io.writeRejects(progress);
    }
}

} // namespace onefold::cli
