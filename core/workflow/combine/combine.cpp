#include "core/workflow/combine/combine.h"

#include "core/base/names.h"
#include "core/base/parallel.h"
#include "core/fields/field_kind.h"
#include "core/rules/cleaning.h"
#include "core/rules/match_settings.h"
#include "core/store/record_identity.h"
#include "core/text/column_names.h"
#include "core/text/normalize.h"
#include "core/workflow/tables/project.h"

#include <fmt/core.h>

#include <map>
#include <numeric>
#include <set>
#include <utility>

namespace onefold {
namespace {

bool hasIds(const Combination& combination)
{
    return std::ranges::any_of(combination.sources, [](const auto& source) { return !source.idColumn.empty(); });
}

void checkNames(const Combination& combination)
{
    const auto claim = [](std::set<std::string>& taken, const std::string& name, std::string_view kind) {
        if (isBlank(name)) {
            throw Error(fmt::format("Every {} needs a name.", kind));
        }
        if (!taken.insert(normalized(name)).second) {
            throw Error(fmt::format(R"(Two {}s are named "{}". Rename one.)", kind, name));
        }
    };
    std::set<std::string> sources;
    for (const Combination::Source& source : combination.sources) {
        claim(sources, source.name, "source");
    }
    std::set<std::string> columns;
    claim(columns, combination.sourceColumn, "column");
    for (const Combination::Target& column : combination.columns) {
        if (column.active) {
            claim(columns, column.name, "column");
        }
    }
}

/// A saved combination may meet files that have changed.
void checkSource(const Table& table, const Combination& combination, std::size_t index, Progress& progress)
{
    const Combination::Source& source = combination.sources[index];
    std::vector<bool> isMapped(table.columnCount());
    try {
        for (const Combination::Target& column : combination.columns) {
            for (const std::string& name : column.from[index]) {
                if (column.active || findColumn(table, name)) {
                    isMapped[requireColumn(table, name)] = true;
                }
            }
        }
        if (!source.idColumn.empty()) {
            checkIdColumn(table, source.idColumn);
        }
    } catch (const Error& error) {
        throw Error({{source.name, error.what()}});
    }
    for (std::size_t column = 0; column < table.columnCount(); ++column) {
        if (!isMapped[column]) {
            progress.notice(fmt::format(R"({}: The column "{}" is not in the mapping, and was left out.)", source.name,
                                        table.names()[column]));
        }
    }
}

Column repeated(std::string_view text, std::size_t count)
{
    return Column{text}.gathered(std::vector<Row>(count, 0));
}

Column stack(std::span<const Table> tables, const Combination::Target& target, Progress& progress)
{
    Column whole;
    for (std::size_t source = 0; source < tables.size(); ++source) {
        const Table& table = tables[source];
        if (const Combination::Origin& origin = target.from[source]; origin.size() == 1) {
            whole.append(table.column(requireColumn(table, origin.front())));
        } else {
            whole.append(joinedColumns(table, origin, " ", progress));
        }
    }
    progress.advance();
    return whole;
}

/// The first that is stated for a column that goes under `target`.
std::optional<FieldKind> statedKindOf(std::span<const Table> tables, const Combination::Target& target)
{
    for (std::size_t source = 0; source < tables.size(); ++source) {
        if (const Combination::Origin& origin = target.from[source]; origin.size() == 1) {
            if (const auto kind = tables[source].statedKind(requireColumn(tables[source], origin.front()))) {
                return kind;
            }
        }
    }
    return std::nullopt;
}

/// Whether it is made of the sources' own ids, which may repeat from one source to another.
bool holdsIds(const Combination& combination, const Combination::Target& target)
{
    return hasIds(combination) &&
           std::ranges::equal(target.from, combination.sources, [](const auto& origin, const auto& source) {
               return origin.empty() || origin == Combination::Origin{source.idColumn};
           });
}

Table sourceColumns(std::span<const Table> tables, const Combination& combination, std::span<const std::string> taken)
{
    Column names;
    Column ids;
    for (std::size_t index = 0; index < tables.size(); ++index) {
        const Combination::Source& source = combination.sources[index];
        names.append(repeated(source.name, tables[index].rowCount()));
        if (hasIds(combination)) {
            const Column own = recordIdentities(tables[index], source.idColumn);
            ids.append(Column::generate(own.size(), [&](Row row, std::string& text) {
                text.append(source.name).append(":").append(own[row]);
            }));
        }
    }
    Table table;
    table.addColumn(combination.sourceColumn, std::move(names));
    table.stateKind(0, FieldKind::Source);
    if (hasIds(combination)) {
        table.addColumn(unusedName(combination.sourceColumn + "_id", taken), std::move(ids));
        table.stateKind(1, FieldKind::RecordId);
    }
    return table;
}

} // namespace

Table combine(std::span<const Table> tables, const Combination& combination, Progress& progress)
{
    if (tables.size() != combination.sources.size()) {
        throw Error(
            fmt::format("The mapping is for {}, not {}.", counted(combination.sources.size(), "table"), tables.size()));
    }
    checkNames(combination);
    for (std::size_t index = 0; index < tables.size(); ++index) {
        checkSource(tables[index], combination, index, progress);
    }
    std::vector<Combination::Target> targets;
    std::ranges::copy_if(combination.columns, std::back_inserter(targets), &Combination::Target::active);
    std::vector<std::string> names(targets.size());
    std::vector<Column> columns(targets.size());
    progress.begin("Combining", targets.size());
    parallelFor(targets.size(), [&](std::size_t index) {
        names[index] = targets[index].name;
        columns[index] = stack(tables, targets[index], progress);
    });
    Table result = sourceColumns(tables, combination, names);
    for (std::size_t index = 0; index < targets.size(); ++index) {
        result.addColumn(names[index], std::move(columns[index]));
        result.stateKind(result.columnCount() - 1, holdsIds(combination, targets[index])
                                                       ? FieldKind::RecordId
                                                       : statedKindOf(tables, targets[index]));
    }
    return result;
}

Table previewCombination(std::span<const Table> tables, const Combination& combination, std::size_t rowsEach)
{
    std::vector<Table> starts;
    for (const Table& table : tables) {
        std::vector<Row> rows(std::min(rowsEach, table.rowCount()));
        std::iota(rows.begin(), rows.end(), 0);
        starts.push_back(table.gathered(rows));
    }
    Progress progress;
    return combine(starts, combination, progress);
}

TableInfo combineTables(Project& project, const std::string& name, std::span<const std::int64_t> tableIds,
                        Combination combination, Progress& progress)
{
    const std::vector<TableInfo> present = project.tables();
    std::vector<Table> tables;
    TableOrigin origin;
    for (std::size_t index = 0; index < tableIds.size(); ++index) {
        Combination::Source& source = combination.sources.at(index);
        const auto info = std::ranges::find(present, tableIds[index], &TableInfo::id);
        if (info == present.end()) {
            throw Error(fmt::format(R"(The table "{}" is no longer in the project.)", source.name));
        }
        if (normalized(info->name) == normalized(name)) {
            throw Error(fmt::format(R"(The result needs a name other than "{}", which is one of its sources.)", name));
        }
        source.idColumn = info->idColumn;
        tables.push_back(project.loadRows(info->version, progress));
        origin.madeFrom.push_back(info->version);
        origin.description += (index == 0 ? "Combined from " : ", ") + info->name;
    }
    origin.combination = combinationToJson(combination);
    const Table rows = combine(tables, combination, progress);
    TableInfo saved;
    project.transaction([&] {
        keepTable(project, name, rows, origin, progress);
        saved = project.setIdColumn(name, hasIds(combination) ? rows.names()[1] : "", progress);
    });
    return saved;
}

SavedCombination savedCombination(const Project& project, const TableInfo& table)
{
    SavedCombination saved{combinationFromJson(table.origin.combination)};
    std::map<TableVersion, std::int64_t> tableOf;
    for (const TableInfo& present : project.tables()) {
        for (const TableInfo& version : project.versions(present.name)) {
            tableOf[version.version] = present.id;
        }
    }
    for (const TableVersion version : table.origin.madeFrom) {
        if (tableOf.contains(version)) {
            saved.tableIds.push_back(tableOf[version]);
        } else {
            saved.combination.removeSource(saved.tableIds.size());
        }
    }
    return saved;
}

std::vector<Table> chooseSources(SavedCombination& pairing, const std::vector<TableInfo>& chosen,
                                 const Project& project, Progress& progress)
{
    std::vector<Table> tables;
    for (const std::int64_t id : std::exchange(pairing.tableIds, {})) {
        if (const auto table = std::ranges::find(chosen, id, &TableInfo::id); table != chosen.end()) {
            pairing.tableIds.push_back(id);
            tables.push_back(project.loadRows(table->version, progress));
            pairing.combination.sources[tables.size() - 1].idColumn = table->idColumn;
            pairing.combination.followColumns(tables.size() - 1, table->columns);
        } else {
            pairing.combination.removeSource(tables.size());
        }
    }
    for (const TableInfo& table : chosen) {
        if (std::ranges::count(pairing.tableIds, table.id) == 0) {
            pairing.tableIds.push_back(table.id);
            tables.push_back(project.loadRows(table.version, progress));
            addSource(pairing.combination, {table.name, table.idColumn}, tables, progress);
        }
    }
    return tables;
}

void declareSources(const TableInfo& table, MatchSettings& settings)
{
    if (table.origin.combination.empty() || !settings.sourceColumn.empty()) {
        return;
    }
    const Combination combination = combinationFromJson(table.origin.combination);
    settings.duplicateFreeSources.clear();
    for (const Combination::Source& source : combination.sources) {
        if (source.isDuplicateFree) {
            settings.duplicateFreeSources.push_back(source.name);
        }
    }
    settings.sourceColumn = settings.duplicateFreeSources.empty() ? "" : combination.sourceColumn;
}

} // namespace onefold
