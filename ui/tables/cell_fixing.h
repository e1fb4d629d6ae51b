#pragma once

#include "core/store/cell_fixes.h"
#include "ui/shell/workspace.h"
#include "ui/widgets/table_grid.h"

namespace onefold::ui {

/// The record that a row of a grid shows.
struct ShownRecord {
    TableInfo table;
    Row row = 0;
};

/// Lets F2 or a double click fix the cell under the cursor, if its column is one of the record's own.
void offerCellFix(Workspace& workspace, TableGrid& grid,
                  const std::function<std::optional<ShownRecord>(Row)>& recordOf);

/// Marks the fixed cells of a table, and more strongly those whose source has changed since.
TableGrid::Decorator marksOf(std::span<const CellFix> fixes);

} // namespace onefold::ui
