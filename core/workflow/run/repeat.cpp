#include "core/workflow/run/repeat.h"

#include "core/base/names.h"
#include "core/store/record_identity.h"
#include "core/workflow/combine/combine.h"
#include "core/workflow/run/export_run.h"
#include "core/workflow/tables/project.h"

#include <fmt/core.h>

namespace onefold {

namespace {

TableInfo presentVersion(const Project& project, std::int64_t id, const std::string& formerName)
{
    const std::vector<TableInfo> tables = project.tables();
    const auto found = std::ranges::find(tables, id, &TableInfo::id);
    if (found == tables.end()) {
        throw Error(fmt::format(R"(The table "{}" is no longer in the project.)", formerName));
    }
    return *found;
}

/// Empty unless the table is a combined one.
std::vector<TableInfo> sourcesOf(const Project& project, const TableInfo& table)
{
    std::vector<TableInfo> sources;
    if (!table.origin.combination.empty()) {
        for (const std::int64_t id : savedCombination(project, table).tableIds) {
            sources.push_back(presentVersion(project, id, {}));
        }
    }
    return sources;
}

void addImported(const Project& project, const TableInfo& table, std::vector<TableInfo>& imported)
{
    if (table.origin.madeFrom.empty() && std::ranges::count(imported, table.id, &TableInfo::id) == 0) {
        imported.push_back(table);
    }
    for (const TableInfo& source : sourcesOf(project, table)) {
        addImported(project, source, imported);
    }
}

TableInfo broughtUpToDate(Project& project, const TableInfo& table, Progress& progress)
{
    if (!table.isStale) {
        return table;
    }
    if (table.origin.combination.empty()) {
        throw Error(fmt::format(R"(The table "{}" was kept from older data. Make it anew, then repeat.)", table.name));
    }
    for (const TableInfo& source : sourcesOf(project, table)) {
        broughtUpToDate(project, source, progress);
    }
    const SavedCombination saved = savedCombination(project, table);
    return combineTables(project, table.name, saved.tableIds, saved.combination, progress);
}

} // namespace

std::vector<TableInfo> replaceableTables(const Project& project, const RecordedRun& run)
{
    std::vector<TableInfo> imported;
    for (const TableInfo& table : run.recipe.tables) {
        addImported(project, presentVersion(project, table.id, table.name), imported);
    }
    if (imported.empty()) {
        throw Error(fmt::format("Run {} was made from a kept result, not from an imported file.", run.number));
    }
    return imported;
}

RecordedRun repeatRun(Project& project, const RecordedRun& run, const std::string& table, const Input& input,
                      const Output& output, Progress& progress)
{
    if (std::ranges::count(replaceableTables(project, run), project.table(table).id, &TableInfo::id) == 0) {
        throw Error(fmt::format(R"(Run {} does not read the table "{}".)", run.number, table));
    }
    const auto change = [&] {
        replaceTable(project, table, input, progress);
        RunRecipe recipe = run.recipe;
        for (TableInfo& info : recipe.tables) {
            info = broughtUpToDate(project, presentVersion(project, info.id, info.name), progress);
        }
        return produce(&project, recipe, progress);
    };
    return deliverAfter(project, run.recipe.form, change, {output}, progress).run;
}

std::string changesInWords(const Project& project, const TableInfo& before, const TableInfo& after, Progress& progress)
{
    const Table earlier = project.loadRows(before.version, progress);
    const Table later = project.loadRows(after.version, progress);
    const auto countKept = [&](std::string_view idColumn) {
        const IdLookup known(std::make_shared<const Column>(recordIdentities(earlier, idColumn)));
        const Column ids = recordIdentities(later, idColumn);
        std::size_t kept = 0;
        for (std::size_t row = 0; row < ids.size(); ++row) {
            kept += known.find(ids[row]) != noRow ? 1 : 0;
        }
        return kept;
    };
    const bool hasIds = !after.idColumn.empty() && after.idColumn == before.idColumn;
    const std::size_t unchanged = countKept({});
    const std::size_t kept = hasIds ? countKept(after.idColumn) : unchanged;
    return fmt::format("{} added{} and {} gone since the last file.", counted(later.rowCount() - kept, "row"),
                       hasIds ? fmt::format(", {} changed", withSeparators(kept - unchanged)) : " or changed",
                       withSeparators(earlier.rowCount() - kept));
}

} // namespace onefold
