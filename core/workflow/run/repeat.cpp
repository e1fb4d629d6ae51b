#include "core/workflow/run/repeat.h"

#include "core/base/names.h"
#include "core/io/odbc/address.h"
#include "core/io/paths.h"
#include "core/store/record_identity.h"
#include "core/workflow/combine/combine.h"
#include "core/workflow/files/location.h"
#include "core/workflow/run/export_run.h"

#include <fmt/chrono.h>

#include <regex>

namespace onefold {

namespace {

TableInfo presentVersion(const Project& project, const TableInfo& earlier)
{
    const std::vector<TableInfo> tables = project.tables();
    const auto found = std::ranges::find(tables, earlier.id, &TableInfo::id);
    if (found == tables.end()) {
        throw Error(fmt::format(R"(The table "{}" is no longer in the project.)", earlier.name));
    }
    return *found;
}

RunRecipe withPresentTables(const Project& project, RunRecipe recipe)
{
    for (TableInfo& table : recipe.tables) {
        table = presentVersion(project, table);
        if (table.isStale) {
            throw Error(fmt::format(
                R"(The table "{}" was kept from older data in a way that cannot be repeated. Make it anew.)",
                table.name));
        }
    }
    return recipe;
}

bool hasMade(const RecordedRun& run, const TableInfo& table)
{
    const Location place(run.output.path);
    const bool isIt = run.keptTable != 0 ? run.keptTable == table.id : place.isProject() && place.part == table.name;
    return isIt && versionsOf(run.recipe.tables) == table.origin.madeFrom;
}

/// Whether the later export only brings the earlier one up to date.
bool areOneSeries(const RecordedRun& a, const RecordedRun& b)
{
    const auto key = [](const RecordedRun& run) {
        const RunRecipe& recipe = run.recipe;
        return std::tuple(recipe.form, recipe.review.form, recipe.job.consolidation.has_value(), recipe.view,
                          run.output.options.columns);
    };
    return key(a) == key(b) && std::ranges::equal(a.recipe.tables, b.recipe.tables, {}, &TableInfo::id, &TableInfo::id);
}

class Chain {
public:
    explicit Chain(const Project& project)
        : m_project(project), m_tables(project.tables()), m_runs(recordedRuns(project))
    {
        for (const TableInfo& table : m_tables) {
            placeOf(table.id);
        }
        for (auto run = m_runs.begin(); run != m_runs.end(); ++run) {
            const auto isNewer = [&](const RecordedRun& other) { return isToFile(other) && areOneSeries(other, *run); };
            if (isToFile(*run) && std::none_of(m_runs.begin(), run, isNewer)) {
                add({.run = *run, .canBeRedone = true}, run->recipe.tables);
            }
        }
    }

    std::vector<ChainStep> take() { return std::move(m_steps); }

private:
    static bool isToFile(const RecordedRun& run)
    {
        return !run.output.path.empty() && run.output.path != "-" && !Location(run.output.path).isProject();
    }

    /// Nothing for a table that has been removed, or that is being made from itself.
    std::optional<std::size_t> placeOf(std::int64_t id)
    {
        const auto table = std::ranges::find(m_tables, id, &TableInfo::id);
        if (table == m_tables.end() || !m_places.try_emplace(id).second) {
            return m_places[id];
        }
        ChainStep step{.table = *table, .isStale = table->isStale};
        std::vector<TableInfo> sources;
        if (const auto run = std::ranges::find_if(m_runs, [&](const RecordedRun& one) { return hasMade(one, *table); });
            run != m_runs.end()) {
            step.run = *run;
        }
        for (const TableInfo& other : m_tables) {
            for (const TableInfo& version :
                 table->origin.madeFrom.empty() ? std::vector<TableInfo>() : m_project.versions(other.name)) {
                if (std::ranges::count(table->origin.madeFrom, version.version) > 0) {
                    sources.push_back(version);
                }
            }
        }
        step.canBeRedone = table->origin.madeFrom.empty() || step.run || !table->origin.combination.empty();
        add(step, step.run ? step.run->recipe.tables : sources);
        return m_places[id] = m_steps.size() - 1;
    }

    void add(ChainStep step, std::span<const TableInfo> sources)
    {
        for (const TableInfo& source : sources) {
            const std::optional<std::size_t> place = placeOf(source.id);
            step.canBeRedone = step.canBeRedone && place && (m_steps[*place].canBeRedone || !m_steps[*place].isStale);
            if (place) {
                step.from.push_back(*place);
                step.isStale =
                    step.isStale || m_steps[*place].isStale || m_steps[*place].table->version != source.version;
            }
        }
        m_steps.push_back(std::move(step));
    }

    const Project& m_project;
    std::vector<TableInfo> m_tables;
    std::vector<RecordedRun> m_runs;
    std::map<std::int64_t, std::optional<std::size_t>> m_places;
    std::vector<ChainStep> m_steps;
};

void addImported(std::span<const ChainStep> chain, const ChainStep& step, std::vector<TableInfo>& imported)
{
    if (step.table->origin.madeFrom.empty() && std::ranges::count(imported, step.table->id, &TableInfo::id) == 0) {
        imported.push_back(*step.table);
    }
    for (const std::size_t source : step.canBeRedone ? step.from : std::vector<std::size_t>()) {
        addImported(chain, chain[source], imported);
    }
}

void remake(Project& project, const ChainStep& step, Progress& progress)
{
    const TableInfo& table = step.table.value();
    if (!step.run) {
        const SavedCombination saved = savedCombination(project, table);
        combineTables(project, table.name, saved.tableIds, saved.combination, progress);
        return;
    }
    const Deliverable result = produce(&project, withPresentTables(project, step.run->recipe), progress);
    deliver(&project, result, {{.options = step.run->output.options}, table.name, table.origin.description}, progress);
    if (!table.idColumn.empty()) {
        project.setIdColumn(table.name, table.idColumn, progress);
    }
}

/// `clean.csv` and `clean_2027-01-31.csv` both give `clean_2027-02-28.csv`.
std::string datedPath(const std::string& earlier, const std::string& folder)
{
    const std::filesystem::path path = pathOf(earlier);
    const std::string stem = std::regex_replace(pathText(path.stem()), std::regex(R"(_\d{4}-\d\d-\d\d(_\d+)?$)"), "");
    const std::string today = fmt::format("{:%Y-%m-%d}", fmt::localtime(std::time(nullptr)));
    for (int copy = 1;; ++copy) {
        const std::string name =
            fmt::format("{}_{}{}{}", stem, today, copy > 1 ? fmt::format("_{}", copy) : "", pathText(path.extension()));
        if (const auto place = (folder.empty() ? path.parent_path() : pathOf(folder)) / pathOf(name);
            !std::filesystem::exists(place)) {
            return pathText(place);
        }
    }
}

} // namespace

std::vector<ChainStep> chainOf(const Project& project)
{
    return Chain(project).take();
}

std::vector<TableInfo> replaceableTables(const Project& project, const RecordedRun& run)
{
    const std::vector<ChainStep> chain = chainOf(project);
    std::vector<TableInfo> imported;
    for (const TableInfo& table : run.recipe.tables) {
        addImported(chain, *std::ranges::find(chain, std::optional(presentVersion(project, table)), &ChainStep::table),
                    imported);
    }
    if (imported.empty()) {
        throw Error(fmt::format("Run {} was made from a table that does not go back to an imported file.", run.number));
    }
    return imported;
}

RecordedRun repeatRun(Project& project, const RecordedRun& run, const NewFile& file, const Output& output,
                      Progress& progress)
{
    if (std::ranges::count(replaceableTables(project, run), project.table(file.table).id, &TableInfo::id) == 0) {
        throw Error(fmt::format(R"(Run {} does not read the table "{}".)", run.number, file.table));
    }
    const auto change = [&] {
        const Table held = refreshTables(project, file, progress);
        return produce(&project, withPresentTables(project, run.recipe), progress);
    };
    Destination to{output};
    to.output.inputs.push_back(file.input.location);
    return deliverAfter(project, run.recipe.form, change, to, progress).run;
}

Table refreshTables(Project& project, const std::optional<NewFile>& file, Progress& progress)
{
    const TableContent content = file ? readForImport(file->input, progress) : TableContent();
    project.transaction([&] {
        if (file) {
            replaceTableWith(project, file->table, content, progress);
        }
        for (const ChainStep& step : chainOf(project)) {
            if (step.table && step.isStale && step.canBeRedone) {
                remake(project, step, progress);
            } else if (step.table && step.isStale) {
                progress.notice(fmt::format(R"(The table "{}" stays stale, since how it was made cannot be repeated.)",
                                            step.table->name));
            }
        }
    });
    return content.rows;
}

std::vector<RecordedRun> refreshExports(Project& project, const std::string& folder, Progress& progress,
                                        bool mergesDoubtful)
{
    std::vector<RecordedRun> runs;
    for (const ChainStep& step : chainOf(project)) {
        if (step.table || !step.isStale || !step.canBeRedone) {
            continue;
        }
        // No server is contacted on the word of a project, which may be someone else's.
        if (DatabaseAddress::of(step.run->output.path)) {
            progress.notice(
                fmt::format("The export to {} stays stale. Repeat it, to name a new table.", step.run->destination()));
        } else {
            const Output output{datedPath(step.run->output.path, folder), step.run->output.options};
            RunRecipe recipe = withPresentTables(project, step.run->recipe);
            recipe.heedsDoubts = !mergesDoubtful;
            runs.push_back(exportRun(&project, recipe, {output}, progress).run);
        }
    }
    return runs;
}

std::string changesInWords(const Project& project, const TableInfo& before, const TableInfo& after, Progress& progress)
{
    const Table earlier = project.loadRows(before.version, progress);
    const Table later = project.loadRows(after.version, progress);
    const auto countKept = [&](std::string_view idColumn) {
        const IdLookup known(std::make_shared<const Column>(recordIdentities(earlier, idColumn)));
        const Buffer<Row> found = known.findAll(recordIdentities(later, idColumn));
        return found.size() - static_cast<std::size_t>(std::ranges::count(found, noRow));
    };
    const bool hasIds = !after.idColumn.empty() && after.idColumn == before.idColumn;
    const std::size_t unchanged = countKept({});
    const std::size_t kept = hasIds ? countKept(after.idColumn) : unchanged;
    return fmt::format("{} added{} and {} gone since the last file.", counted(later.rowCount() - kept, "row"),
                       hasIds ? fmt::format(", {} changed", withSeparators(kept - unchanged)) : " or changed",
                       withSeparators(earlier.rowCount() - kept));
}

} // namespace onefold
