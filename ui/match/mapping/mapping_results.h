#pragma once

#include "ui/match/mapping/mapping_insights.h"

class QWidget;

namespace onefold::ui {

/// The mapped pairs and the other views of a mapping, with each pair explained word by word, and Export.
QWidget* makeMappingResults(Workspace& workspace, MappingInsights& insights);

} // namespace onefold::ui
