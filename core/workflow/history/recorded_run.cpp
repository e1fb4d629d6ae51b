#include "core/workflow/history/recorded_run.h"

#include "core/base/hash.h"
#include "core/base/version.h"
#include "core/io/deflate.h"
#include "core/io/odbc/address.h"
#include "core/rules/json.h"
#include "core/table/table_of_rows.h"
#include "core/workflow/files/location.h"

#include <fmt/core.h>

#include <charconv>
#include <unordered_map>

namespace onefold {
namespace {

constexpr std::string_view runStream = "runs";
constexpr std::string_view partKind = "run-part";
constexpr std::string_view packedSuffix = ".zlib";
constexpr auto formNames = std::to_array<std::string_view>(
    {"result", "review", "reimport", "suppression", "selection", "households", "lookUp", "sharedValues"});
constexpr std::array<std::string_view, 8> reviewFormNames{"rows",  "survivors", "duplicates", "uniques",
                                                          "pairs", "ids",       "labels",     "log"};
constexpr std::array<std::pair<std::string_view, std::size_t RunTotals::*>, 5> totalFields{
    {{"kept", &RunTotals::kept},
     {"merged", &RunTotals::merged},
     {"removed", &RunTotals::removed},
     {"held", &RunTotals::held},
     {"rejected", &RunTotals::rejected}}};

/// A part is named by its content's hash and size, so runs with the same job or outcome share it.
std::string keepPart(Project& project, const std::string& text)
{
    constexpr std::size_t longestPlain = 16 << 10;
    const bool packs = text.size() > longestPlain;
    std::string key = fmt::format("{:016x}-{}{}", hashText(text), text.size(), packs ? packedSuffix : "");
    if (const std::vector<std::string> kept = project.documentNames(partKind); std::ranges::count(kept, key) == 0) {
        project.saveDocument(partKind, key, packs ? deflated(text) : text);
    }
    return key;
}

std::string loadPart(const Project& project, const std::string& key)
{
    std::optional<std::string> text = project.document(partKind, key);
    if (text && key.ends_with(packedSuffix)) {
        std::size_t size = 0;
        std::from_chars(key.data() + key.find('-') + 1, key.data() + key.size(), size);
        text = inflated(*text, size);
    }
    if (!text) {
        throw Error("A part of a recorded run is missing from the project file.");
    }
    return *std::move(text);
}

std::string runToJson(const RecordedRun& run, const std::string& jobKey)
{
    const auto writeTableInfo = [](const TableInfo& table) {
        return std::move(Json().set("version", table.version).set("name", table.name).set("idColumn", table.idColumn));
    };
    const WriteOptions& options = run.output.options;
    Json json;
    json.set("program", run.program).set("form", run.recipe.form, formNames);
    json.setEach("tables", run.recipe.tables, writeTableInfo).set("job", jobKey).set("outcome", run.outcomeKey);
    json.set("show", run.recipe.review.form, reviewFormNames).set("confirmedOnly", run.recipe.review.confirmedOnly);
    json.set("wholeHousehold", run.recipe.wholeHousehold).set("lastDecision", run.lastDecision);
    json.setUnless("recipeColumns", run.recipe.columns);
    json.set("holdsBackAlike", run.recipe.holdsBackAlike);
    json.set("view", writeView(run.recipe.view)).setUnless("keptTable", run.keptTable);
    if (run.recipe.form == RunRecipe::Form::Households) {
        json.set("wording", wordingToJson(run.recipe.wording));
    }
    json.set("heedsDoubts", run.recipe.heedsDoubts).set("doubtfulGroups", run.doubtfulGroups);
    json.set("sideBySide", run.recipe.sideBySide);
    json.set("path", run.output.path).set("columns", options.columns).set("delimiter", int{options.delimiter});
    json.set("byteOrderMark", options.byteOrderMark).set("exact", options.exact);
    for (const auto& [name, field] : totalFields) {
        json.set(name, run.totals.*field);
    }
    return json.text(false);
}

void readRecipe(JsonReader& json, const Project& project, RunRecipe& recipe)
{
    json.read("form", recipe.form, formNames);
    json.visitEach("tables", [&](JsonReader& table) {
        TableVersion version = 0;
        table.read("version", version);
        // These two can change without a new version.
        TableInfo& info = recipe.tables.emplace_back(project.version(version));
        table.read("name", info.name);
        table.read("idColumn", info.idColumn);
    });
    json.visit("job", [&](JsonReader& key) { recipe.job = jobFromJson(loadPart(project, key.asText())); });
    json.read("show", recipe.review.form, reviewFormNames);
    json.visit("view", [&](JsonReader& view) { recipe.view = readView(view); });
    json.read("confirmedOnly", recipe.review.confirmedOnly);
    json.visit("wording", [&](JsonReader& wording) { recipe.wording = wordingFromJson(wording.asText()); });
    json.read("recipeColumns", recipe.columns);
    json.read("heedsDoubts", recipe.heedsDoubts);
    json.read("sideBySide", recipe.sideBySide);
    json.read("wholeHousehold", recipe.wholeHousehold);
    recipe.holdsBackAlike = true; // Where a run does not say, too much is held back rather than too little.
    json.read("holdsBackAlike", recipe.holdsBackAlike);
}

RecordedRun runFromEntry(const Project& project, const LogEntry& entry)
{
    RecordedRun run{entry.sequence, entry.time, entry.who};
    JsonReader::parse(entry.json, [&](JsonReader& json) {
        readRecipe(json, project, run.recipe);
        json.read("program", run.program);
        json.read("outcome", run.outcomeKey);
        json.read("lastDecision", run.lastDecision);
        json.read("keptTable", run.keptTable);
        json.read("doubtfulGroups", run.doubtfulGroups);
        json.read("path", run.output.path);
        json.read("columns", run.output.options.columns);
        json.read("delimiter", run.output.options.delimiter);
        json.read("byteOrderMark", run.output.options.byteOrderMark);
        json.read("exact", run.output.options.exact);
        for (const auto& [name, field] : totalFields) {
            json.read(name, run.totals.*field);
        }
    });
    return run;
}

} // namespace

std::span<const TableInfo> RunRecipe::inputs() const
{
    return std::span(tables).first(
        std::min<std::size_t>(form == Form::Suppression || form == Form::LookUp ? 1 : 2, tables.size()));
}

bool RunRecipe::merges() const
{
    const bool showsSurvivors = review.form == ExportForm::Survivors || review.form == ExportForm::Ids;
    return form == Form::Reimport || (form == Form::Review && showsSurvivors) ||
           (form == Form::Result && job.consolidation.has_value());
}

std::vector<std::string> suffixesOf(RunRecipe::Form form)
{
    using Suffixes = std::vector<std::string>;
    if (form == RunRecipe::Form::Households) {
        return {"", "_left_out"};
    }
    return form == RunRecipe::Form::Reimport      ? Suffixes{"", "_retired", "_cells"}
           : form == RunRecipe::Form::Suppression ? Suffixes{"", "_removed", "_held"}
                                                  : Suffixes{""};
}

std::size_t RecordedRun::rowsIn() const
{
    std::size_t rows = 0;
    for (const TableInfo& table : recipe.inputs()) {
        rows += table.rowCount + table.rejectedCount;
    }
    return rows;
}

std::string RecordedRun::kind() const
{
    const std::array kinds{recipe.job.consolidation ? "Consolidation" : "Match",
                           "Review",
                           "Re-import",
                           "Suppression",
                           "Selection",
                           "Households",
                           "Look-up",
                           "Shared values"};
    return kinds.at(static_cast<std::size_t>(recipe.form));
}

std::string RecordedRun::destination() const
{
    if (output.path.empty() || output.path == "-") {
        return "standard output";
    }
    const Location location(output.path);
    return location.isProject() ? "table " + location.part : shortNameOfLocation(output.path);
}

std::string RecordedRun::tableNames() const
{
    return recipe.tables.front().name + (recipe.tables.size() > 1 ? " and " + recipe.tables.back().name : "");
}

namespace {

RunTotals totalsOf(const RunRecipe& recipe, const RunOutcome& outcome)
{
    std::unordered_map<Row, Fate> gone; // A candidate may be in several groups.
    for (const RunGroup& group : outcome) {
        for (const RunMember& member : group.members) {
            if (member.fate != Fate::Kept && member.fate != Fate::Listed) {
                gone[member.record] = member.fate;
            }
        }
    }
    RunTotals totals;
    for (const auto& [record, fate] : gone) {
        ++(totals.*totalFields.at(static_cast<std::size_t>(fate)).second);
    }
    for (const TableInfo& table : recipe.inputs()) {
        totals.kept += table.rowCount;
        totals.rejected += table.rejectedCount;
    }
    totals.kept -= std::min(totals.kept, gone.size());
    return totals;
}

} // namespace

RecordedRun recordRun(Project* project, RunRecipe recipe, const RunOutcome& outcome, std::int64_t lastDecision,
                      const Output& output, std::size_t rowsOut, std::size_t doubtfulGroups)
{
    RecordedRun run{
        .who = currentUser(), .program = std::string(programVersion()), .output = output, .lastDecision = lastDecision};
    run.totals = totalsOf(recipe, outcome);
    if (recipe.form == RunRecipe::Form::RowsInView && !recipe.job.radius() && !recipe.job.frequent()) {
        run.totals.removed = std::exchange(run.totals.kept, rowsOut) - rowsOut;
    }
    run.doubtfulGroups = doubtfulGroups;
    run.recipe = std::move(recipe);
    if (project == nullptr || project->isReadOnly()) {
        return run;
    }
    const std::string outcomeText = outcomeToText(outcome);
    project->transaction([&] {
        for (const TableInfo& table : run.recipe.tables) {
            project->pinVersion(table.version);
        }
        if (const Location place(output.path); place.isProject()) {
            run.keptTable = project->table(place.part).id;
        }
        run.outcomeKey = keepPart(*project, outcomeText);
        const std::string jobKey = keepPart(*project, jobToJson(run.recipe.job));
        const LogEntry entry = project->appendToLog(runStream, run.who, runToJson(run, jobKey));
        run.number = entry.sequence;
        run.time = entry.time;
    });
    return run;
}

std::vector<RecordedRun> recordedRuns(const Project& project)
{
    std::vector<RecordedRun> runs;
    for (const LogEntry& entry : project.log(runStream)) {
        runs.push_back(runFromEntry(project, entry));
    }
    std::ranges::reverse(runs);
    return runs;
}

RecordedRun recordedRun(const Project& project, std::int64_t number)
{
    const std::vector<LogEntry> entries = project.log(runStream);
    if (entries.empty()) {
        throw Error("The project has no runs yet. Each export of a match, review or consolidation becomes one.");
    }
    if (number < 0 || number > std::ssize(entries)) {
        throw Error(fmt::format("There is no run {}. The newest is run {}.", number, entries.size()));
    }
    return runFromEntry(project, number == 0 ? entries.back() : entries[static_cast<std::size_t>(number - 1)]);
}

RunOutcome loadOutcome(const Project& project, const RecordedRun& run, Progress& progress)
{
    return outcomeFromText(loadPart(project, run.outcomeKey), progress);
}

MatchTables loadTables(const Project& project, std::span<const TableInfo> tables, Progress& progress)
{
    MatchTables loaded{project.loadRows(tables.front().version, progress)};
    if (tables.size() > 1) {
        loaded.candidates = project.loadRows(tables.back().version, progress);
    }
    return loaded;
}

Table runsTable(std::span<const RecordedRun> runs)
{
    TableOfRows table(
        {"run", "time", "kind", "tables", "output", "who", "rows_in", "kept", "merged", "removed", "held", "rejected"});
    for (const RecordedRun& run : runs) {
        const auto& [kept, merged, removed, held, rejected] = run.totals;
        using std::to_string;
        table.add({to_string(run.number), run.time, run.kind(), run.tableNames(), run.destination(), run.who,
                   to_string(run.rowsIn()), to_string(kept), to_string(merged), to_string(removed), to_string(held),
                   to_string(rejected)});
    }
    return table.take();
}

} // namespace onefold
