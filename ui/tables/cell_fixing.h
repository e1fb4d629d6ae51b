#pragma once

#include "core/store/cell_fixes.h"
#include "ui/shell/workspace.h"
#include "ui/widgets/table_grid.h"

namespace onefold {
struct MatchTables;
}

namespace onefold::ui {

/// The record that a place in a grid shows.
struct ShownRecord {
    TableInfo table;
    Table rows; ///< As stored: the grid may show cleaned values.
    Row row = 0;
    /// Those under the cursor, such as the parts of an address. By default, the one named in the grid's header.
    std::vector<std::string> columns;
};

ShownRecord shownRecord(std::span<const TableInfo> tables, const MatchTables& stored, Row record,
                        std::vector<std::string> columns = {});

/// Opens an editor over the view's cursor. If that shows several of the record's cells, a menu asks which.
void askForFix(Workspace& workspace, QAbstractItemView& view, const ShownRecord& record);

/// Lets F2 or a double click fix the cell under the cursor, if it is one of a record's own.
void offerCellFix(Workspace& workspace, TableGrid& grid,
                  const std::function<std::optional<ShownRecord>(Row)>& recordOf);

/// Marks the fixed cells of a table, and more strongly those whose source has changed since.
TableGrid::Decorator marksOf(std::span<const CellFix> fixes);

} // namespace onefold::ui
