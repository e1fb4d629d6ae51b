#pragma once

#include "ui/match/insights.h"

class QWidget;

namespace onefold::ui {

/// The groups that a rule finds and the other views of its result, with the tools and Export.
QWidget* makeRuleResults(Workspace& workspace, Insights& insights);

} // namespace onefold::ui
