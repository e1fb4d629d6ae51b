#pragma once

#include "core/base/progress.h"
#include "core/io/read_options.h"

namespace onefold {

/// Names that are filled and differ in more than letter case, with a notice for each repeated heading.
std::vector<std::string> columnNames(std::span<const std::string> headings, const std::string& source,
                                     ReadReport& report, Progress& progress);

/// Throws if there are more columns than the limit.
void checkColumnCount(std::size_t count, const std::string& source);

/// A table with those columns and no rows, to check settings against.
Table emptyTable(std::span<const std::string> columns);

/// The indexes of `wanted` among `names`, each once; all if `wanted` is empty.
std::vector<std::size_t> wantedColumns(std::span<const std::string> names, std::span<const std::string> wanted);
Table withOnlyColumns(const Table& table, std::span<const std::string> wanted);

} // namespace onefold
