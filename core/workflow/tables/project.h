#pragma once

#include "core/store/project.h"
#include "core/workflow/files/input.h"

namespace onefold {

/// Reads `input` into a new table. A `name` that is taken is an Error; an empty one is made from the input's.
/// Without an `idColumn` one is looked for; an empty one means none.
TableInfo importTable(Project& project, const Input& input, const std::string& name,
                      const std::optional<std::string>& idColumn, Progress& progress);

/// The two halves of importTable, so that a project need not be made until its first table has been read.
TableContent readForImport(const Input& input, Progress& progress);
TableInfo addTable(Project& project, const std::string& name, const TableContent& content, Progress& progress);

/// Adds the rows of `input` below those of a table. Columns are paired by name; new ones are added, with a notice.
TableInfo appendToTable(Project& project, const std::string& name, const Input& input, Progress& progress);

/// Makes `input` the newest version of a table. Tables made from it become stale.
TableInfo replaceTable(Project& project, const std::string& name, const Input& input, Progress& progress);
/// The same for what readForImport() has given.
TableInfo replaceTableWith(Project& project, const std::string& name, TableContent content, Progress& progress);

/// Says what a column holds or, without a `kind`, lets that be detected again. A record id becomes the id column.
TableInfo stateKind(Project& project, const std::string& name, const std::string& column, std::optional<FieldKind> kind,
                    Progress& progress);

/// Keeps a result as a table. It may take the place of an earlier result, but not of an imported table.
TableInfo keepTable(Project& project, const std::string& name, const Table& rows, const TableOrigin& origin,
                    Progress& progress);

std::vector<TableVersion> versionsOf(std::span<const TableInfo> tables);

/// The files that any version of these tables, or of those that they were made from, was read from.
std::vector<std::string> sourceFiles(const Project& project, std::span<const TableVersion> versions);
/// The same for the table at `PROJECT.onefold:TABLE`, or for all of a project's. Empty for any other location.
std::vector<std::string> sourceFiles(const std::string& location);

/// Throws if the project has a table of that name.
void checkTableNameIsFree(const Project& project, std::string_view name);

/// `wanted`, or `wanted_2`, `wanted_3`… if a table has that name.
std::string unusedTableName(const Project& project, std::string_view wanted);

} // namespace onefold
