#pragma once

#include "core/match/matcher.h"
#include "core/store/project.h"

#include <span>

// A project keeps the last scan of each table, or pair of tables. It is only a cache, so nothing here fails.

namespace onefold {

/// Whether the plan compares so many pairs that to recall them is quicker.
bool isWorthKeeping(const Plan& plan);

/// For Matcher::findMatches(). The project must outlive it.
KeptScans keptScansOf(const Project& project, std::span<const TableInfo> tables);

/// Keeps the scan behind `matches`, unless the project has it already or cannot take it.
void keepScan(Project& project, std::span<const TableInfo> tables, const Matches& matches);

} // namespace onefold
