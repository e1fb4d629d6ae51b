#pragma once

#include "ui/state/match_setup.h"

class QTabWidget;

namespace onefold::ui {

/// Adds a tab of what “Find duplicates” noticed, each with a button that leads to where it can be changed. The tab
/// shows once there are findings. `tabs` must hold the rule, the keys and the options, in that order.
void addFindingsTab(QTabWidget& tabs, Workspace& workspace);

} // namespace onefold::ui
