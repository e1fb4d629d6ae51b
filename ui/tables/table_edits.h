#pragma once

#include "ui/shell/workspace.h"

namespace onefold::ui {

/// Each of these changes the project on the storage thread and, once that has succeeded, adds a step to undo.
void renameTable(Workspace& workspace, const TableInfo& table, const std::string& name);
void stateKind(Workspace& workspace, const TableInfo& table, const std::string& column, std::optional<FieldKind> kind);
void setIdColumn(Workspace& workspace, const TableInfo& table, const std::string& column);
void removeTable(Workspace& workspace, const TableInfo& table);

/// Adds the step to undo for a version that has been saved. `before` is empty if the table is new.
void recordNewVersion(Workspace& workspace, const std::optional<TableInfo>& before, const TableInfo& after,
                      const QString& undoText);

/// The table's name now, which a change still queued may have altered. For the storage thread.
std::string presentName(const Project& project, TableId table);

} // namespace onefold::ui
