#pragma once

#include "ui/shell/workspace.h"

namespace onefold::ui {

/// Shows the built-in dictionaries, and takes the project's own additions to them.
void openDictionaries(Workspace& workspace, QWidget* parent);

} // namespace onefold::ui
