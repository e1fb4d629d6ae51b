#include "core/workflow/tables/project.h"

#include "core/base/names.h"
#include "core/fields/fields.h"
#include "core/io/odbc/address.h"
#include "core/io/paths.h"
#include "core/store/cell_fixes.h"
#include "core/store/record_identity.h"
#include "core/text/column_names.h"
#include "core/workflow/files/location.h"

#include <fmt/core.h>

#include <set>

namespace onefold {
namespace {

TableContent contentOf(const Input& input, std::string_view verb, Progress& progress)
{
    InputTable read = readInput(input, progress);
    TableOrigin origin{.options = input.options};
    if (input.text || input.location == "-") {
        origin.description = fmt::format("{} from {}", verb, input.text ? input.location : "standard input");
    } else {
        const Location location(input.location);
        origin.description = fmt::format("{} from {}", verb, shortNameOfLocation(location.file));
        origin.location =
            DatabaseAddress::of(location.file) ? location.file : pathText(absolutePath(pathOf(location.file)));
        origin.options.sheet = location.part.empty() ? input.options.sheet : location.part;
    }
    return {std::move(read.rows), std::move(origin), std::move(read.report.rejected)};
}

Column stacked(const Column* upper, std::size_t upperRows, const Column* lower, std::size_t lowerRows)
{
    const auto blanks = [](std::size_t count) { return Column().gathered(std::vector(count, noRow)); };
    Column column = upper != nullptr ? *upper : blanks(upperRows);
    column.append(lower != nullptr ? *lower : blanks(lowerRows));
    return column;
}

Table appended(const Table& table, const Table& more, Progress& progress)
{
    std::vector<const Column*> paired(table.columnCount());
    std::vector<std::size_t> unpaired;
    for (std::size_t index = 0; index < more.columnCount(); ++index) {
        if (const auto place = findColumn(table, more.names()[index]); place && paired[*place] == nullptr) {
            paired[*place] = &more.column(index);
        } else {
            unpaired.push_back(index);
        }
    }
    if (unpaired.size() == more.columnCount()) {
        throw Error("The file has none of the table's columns. To pair columns of different names, combine the two.");
    }
    Table result;
    for (std::size_t index = 0; index < table.columnCount(); ++index) {
        const std::string& name = table.names()[index];
        if (paired[index] == nullptr) {
            progress.notice(fmt::format(R"(The new rows have no column "{}", so it is blank in them.)", name));
        }
        result.addColumn(name, stacked(&table.column(index), table.rowCount(), paired[index], more.rowCount()));
    }
    for (const std::size_t index : unpaired) {
        const std::string name = unusedName(more.names()[index], result.names());
        progress.notice(fmt::format(R"(Added the column "{}", which is blank in the earlier rows.)", name));
        result.addColumn(name, stacked(nullptr, table.rowCount(), &more.column(index), more.rowCount()));
    }
    return result;
}

/// What was said of a table holds for its next version. An id column that was only found must not make that fail.
void carryOver(const TableInfo& before, TableContent& content, Progress& progress)
{
    addStatedKinds(content.rows, before.kinds);
    content.wasIdFound = before.wasIdFound;
    if (!before.wasIdFound) {
        return;
    }
    try {
        checkIdColumn(content.rows, before.idColumn);
    } catch (const Error& error) {
        progress.notice(fmt::format(R"("{}" is no longer the id column. {})", before.idColumn, error.what()));
        content.idColumn = "";
        content.wasIdFound = false;
    }
}

} // namespace

TableContent readForImport(const Input& input, Progress& progress)
{
    return contentOf(input, "Imported", progress);
}

TableInfo addTable(Project& project, const std::string& name, const TableContent& content, Progress& progress)
{
    TableContent identified = content;
    if (!content.idColumn) {
        identified.idColumn = lastingIdColumnOf(content.rows);
        identified.wasIdFound = !identified.idColumn->empty();
    }
    TableInfo info;
    project.transaction([&] {
        checkTableNameIsFree(project, name);
        info = project.saveTable(name, identified, progress);
    });
    return info;
}

TableInfo importTable(Project& project, const Input& input, const std::string& name,
                      const std::optional<std::string>& idColumn, Progress& progress)
{
    TableContent content = readForImport(input, progress);
    content.idColumn = idColumn;
    return addTable(project, name.empty() ? unusedTableName(project, tableNameOfLocation(input.location)) : name,
                    content, progress);
}

TableInfo appendToTable(Project& project, const std::string& name, const Input& input, Progress& progress)
{
    TableContent content = contentOf(input, "Appended", progress);
    TableInfo info;
    project.transaction([&] {
        const TableInfo before = project.table(name);
        content.rows = appended(project.loadStoredRows(before.version, progress), content.rows, progress);
        addStatedKinds(content.rows, input.kinds);
        carryOver(before, content, progress);
        const std::vector<RejectedRow> rejected = project.rejectedRows(before.version);
        content.rejected.insert(content.rejected.begin(), rejected.begin(), rejected.end());
        content.origin.madeFrom = before.origin.madeFrom;
        content.origin.combination = before.origin.combination;
        content.extends = before.version;
        info = project.saveTable(name, content, progress);
    });
    return info;
}

TableInfo replaceTable(Project& project, const std::string& name, const Input& input, Progress& progress)
{
    project.table(name); // A wrong name is told before the file is read.
    return replaceTableWith(project, name, readForImport(input, progress), progress);
}

TableInfo replaceTableWith(Project& project, const std::string& name, TableContent content, Progress& progress)
{
    const TableInfo before = project.table(name);
    carryOver(before, content, progress);
    for (const std::string& column : before.columns) {
        if (!findColumn(content.rows, column)) {
            progress.notice(fmt::format(R"(The new file has no column "{}".)", column));
        }
    }
    TableInfo after = project.saveTable(name, content, progress);
    if (const auto count = std::ranges::count_if(cellFixes(project, after, content.rows), &CellFix::hasSourceChanged);
        count > 0) {
        progress.notice(
            fmt::format("The new file has another value under {}. What you typed still holds, and is marked.",
                        counted(static_cast<std::size_t>(count), "fixed cell")));
    }
    return after;
}

TableInfo stateKind(Project& project, const std::string& name, const std::string& column, std::optional<FieldKind> kind,
                    Progress& progress)
{
    if (kind == FieldKind::RecordId) {
        return project.setIdColumn(name, column, progress);
    }
    TableInfo info = project.table(name);
    info.kinds.erase(column);
    if (kind) {
        info.kinds.emplace(column, *kind);
    }
    // A member's number may well go on telling the records apart, but a mistaken id must not.
    if (kind && column == info.idColumn && !isIdentifierKind(*kind)) {
        info.idColumn.clear();
        info.wasIdFound = false;
    }
    return project.describeVersion(info);
}

TableInfo keepTable(Project& project, const std::string& name, const Table& rows, const TableOrigin& origin,
                    Progress& progress)
{
    const TableContent content{.rows = rows, .origin = origin, .idColumn = ""};
    const std::optional<TableInfo> earlier = project.findTable(name);
    const bool replacesResult = earlier && !earlier->origin.madeFrom.empty();
    return replacesResult ? project.saveTable(name, content, progress) : addTable(project, name, content, progress);
}

std::vector<std::string> sourceFiles(const Project& project, std::span<const TableVersion> versions)
{
    std::vector<std::vector<TableInfo>> tables;
    for (const TableInfo& table : project.tables()) {
        tables.push_back(project.versions(table.name));
    }
    std::set<std::string> files;
    for (std::vector<TableVersion> waiting(versions.begin(), versions.end()); !waiting.empty();) {
        const TableVersion wanted = waiting.back();
        waiting.pop_back();
        const auto table = std::ranges::find_if(
            tables, [&](const auto& all) { return std::ranges::count(all, wanted, &TableInfo::version) > 0; });
        for (const TableInfo& version : table == tables.end() ? std::vector<TableInfo>() : std::exchange(*table, {})) {
            files.insert(version.origin.location);
            std::ranges::copy(version.origin.madeFrom, std::back_inserter(waiting));
        }
    }
    files.erase("");
    return {files.begin(), files.end()};
}

std::vector<std::string> sourceFiles(const std::string& location)
{
    const Location place(location);
    if (!place.isProject()) {
        return {};
    }
    const Project project(place.file);
    const std::optional<TableInfo> named = project.findTable(place.part);
    return sourceFiles(project, versionsOf(named ? std::vector{*named} : project.tables()));
}

std::vector<TableVersion> versionsOf(std::span<const TableInfo> tables)
{
    std::vector<TableVersion> versions;
    std::ranges::transform(tables, std::back_inserter(versions), &TableInfo::version);
    return versions;
}

void checkTableNameIsFree(const Project& project, std::string_view name)
{
    if (const auto taken = project.findTable(name)) {
        throw Error(fmt::format(R"(The project already has a table named "{}". Choose another name, or append )"
                                "to that table or replace it.",
                                taken->name));
    }
}

std::string unusedTableName(const Project& project, std::string_view wanted)
{
    std::vector<std::string> names;
    for (const TableInfo& info : project.tables()) {
        names.push_back(info.name);
    }
    return unusedName(wanted, names);
}

} // namespace onefold
