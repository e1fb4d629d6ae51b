#pragma once

#include "ui/shell/workspace.h"

namespace onefold::ui {

/// Shows the clusters of a column's spellings, and keeps the answers as a cleaning step. With no `column`, it starts on
/// the one likeliest to need it.
void openSpellings(Workspace& workspace, TableId table, const std::string& column, QWidget* parent);

} // namespace onefold::ui
