#pragma once

#include "core/store/project.h"

namespace onefold {

/// A value that was typed over a stored one. It is about a record, so it holds in a newer file too.
struct CellFix {
    Row row = 0;
    std::size_t column = 0;
    std::string text;
    std::string before; ///< What the source said when it was fixed.
    std::string stored; ///< What it says now.
    std::string who;
    std::string time;

    bool hasSourceChanged() const { return stored != before && stored != text; }
};

/// The fixes that hold in a version whose rows are `stored`, newest first.
std::vector<CellFix> cellFixes(const Project& project, const TableInfo& table, const Table& stored);

Table withFixes(Table stored, std::span<const CellFix> fixes);

/// Logs a fix, and returns the table's new version. The stored value as `text` takes an earlier fix back.
TableInfo fixCell(Project& project, const TableInfo& table, Row row, std::string_view column, const std::string& text,
                  const std::string& who, Progress& progress);

} // namespace onefold
