#pragma once

#include "core/rules/combination.h"
#include "core/store/project.h"

namespace onefold {

struct MatchSettings;

/// Adds the last of `tables` to a combination of the others. Its columns are paired with theirs by name, meaning and
/// content; those left over become new columns.
void addSource(Combination& combination, Combination::Source source, std::span<const Table> tables, Progress& progress);

/// What a table can put under a column of the result: each of its columns, and its first and last names joined.
std::vector<Combination::Origin> originChoices(const Table& table);

/// The rows of all the tables, in order, after the source column. If any source has an id column, `source_id` comes
/// next, and tells the same id in two sources apart.
Table combine(std::span<const Table> tables, const Combination& combination, Progress& progress);

/// The first few rows of each table, combined.
Table previewCombination(std::span<const Table> tables, const Combination& combination, std::size_t rowsEach);

/// Combines the present versions of a project's tables, and keeps the combination with the result. `name` may be that
/// of an earlier result, which is then brought up to date.
TableInfo combineTables(Project& project, const std::string& name, std::span<const std::int64_t> tableIds,
                        Combination combination, Progress& progress);

struct SavedCombination {
    Combination combination;
    std::vector<std::int64_t> tableIds; ///< By source.
};

/// How a combined table was made, leaving out sources that are no longer in the project.
SavedCombination savedCombination(const Project& project, const TableInfo& table);

/// Brings a pairing in line with the tables that are chosen, keeping the pairing of those that stay. Returns their
/// rows, by source.
std::vector<Table> chooseSources(SavedCombination& pairing, const std::vector<TableInfo>& chosen,
                                 const Project& project, Progress& progress);

/// Tells a match on a combined table which sources are free of duplicates. It does nothing for any other table,
/// or if the settings name a source column of their own.
void declareSources(const TableInfo& table, MatchSettings& settings);

} // namespace onefold
