#pragma once

#include "core/workflow/run/repeat.h"
#include "ui/shell/workspace.h"

namespace onefold::ui {

/// Takes in the file, if any, and redoes the stale tables and exports. Undo takes the tables back in one step. If it
/// succeeds and `receiver` is still there, `done` gets what to tell the user. `failed` is as in Workspace::change.
void refreshProject(Workspace& workspace, const std::optional<NewFile>& file, QObject* receiver,
                    const std::function<void(const QString&)>& done, std::function<void(const QString&)> failed = {});

/// Adds one step to undo for all the tables that have got a new version since `before`.
void recordNewVersions(Workspace& workspace, const std::vector<TableInfo>& before, const QString& undoText);

} // namespace onefold::ui
