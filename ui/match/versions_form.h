#pragma once

#include "ui/state/match_setup.h"

class QWidget;

// Forms that keep the present settings under a name, to go back to or to compare with.

namespace onefold::ui {

QWidget* makeRuleVersionsForm(Workspace& workspace);
QWidget* makeMappingVersionsForm(Workspace& workspace);

} // namespace onefold::ui
