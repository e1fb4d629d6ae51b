#pragma once

#include "ui/state/match_state.h"

class QWidget;

namespace onefold::ui {

/// Shows the first groups that the project has kept in place of `groups`, until the run has been made again.
QWidget* withLastGroups(QWidget* groups, MatchState& state);

} // namespace onefold::ui
