#pragma once

#include "ui/shell/workspace.h"

namespace onefold::ui {

/// Offers the standardising steps that suit `rows`, each with an example, and adds the ticked ones to the table's
/// steps.
void openCleaningSuggestions(Workspace& workspace, TableId table, const Table& rows, QWidget* parent);

} // namespace onefold::ui
