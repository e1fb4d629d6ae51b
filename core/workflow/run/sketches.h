#pragma once

#include "core/rules/frequent_settings.h"
#include "core/workflow/files/output.h"

#include <set>

namespace onefold {

class Project;

/// The table as it is counted, row for row: with `ignoresCase`, items and groups are in their commonest spelling.
Table countedTable(Table table, const FrequentSettings& settings);

Sketches sketchTable(const Table& table, const SketchSettings& settings, Progress& progress);

Table frequentItems(const Table& table, const FrequentSettings& settings, Progress& progress);

using GroupNames = std::set<std::string, std::less<>>;

/// `items`, as frequentItemsTable made it from the sketches of `groups`, with the true counts in a column `exact`.
Table withExactCounts(Table items, const Table& table, const SketchSettings& settings, const GroupNames& groups,
                      Progress& progress);

/// The rows of `groups` that hold `item`.
std::vector<Row> rowsOfItem(const Table& table, const SketchSettings& settings, const GroupNames& groups,
                            std::string_view item);

/// Throws an Error that names the file if it does not hold a sound sketch.
FrequentSketch readSketchFile(const std::string& path);
void writeSketchFile(const FrequentSketch& sketch, const Output& output, Progress& progress);

/// Writes `GROUP.sk` for each group into the folder `output.path`, which is made if need be. A name is changed as far
/// as it must be to suit every file system and to differ from the others in more than letter case.
void writeSketchFiles(const Sketches& sketches, const Output& output, Progress& progress);

/// The sketches kept in a project, by name.
Sketches savedSketches(const Project& project);
/// Returns `name`, with a suffix if that was taken.
std::string saveSketch(Project& project, std::string_view name, const FrequentSketch& sketch);
void removeSavedSketch(Project& project, std::string_view name);

} // namespace onefold
