#pragma once

#include "core/workflow/tables/row_view.h"
#include "ui/shell/project_value.h"
#include "ui/widgets/column_arranger.h"

#include <map>

namespace onefold::ui {

/// How the user left a grid.
struct GridChoice {
    /// The filter's own column number is unused.
    using NamedFilter = std::pair<std::string, RowFilter>;

    ColumnLayout columns;
    std::vector<NamedFilter> filters;
    std::string sortBy;
    bool descending = false;

    bool operator==(const GridChoice&) const = default;
};

/// Keeps each grid's choice in the project: `workspace.shared<GridMemory>()`. Looking is no edit, so nothing is undone.
class GridMemory {
public:
    explicit GridMemory(Workspace& workspace) : m_workspace(workspace) {}

    ProjectValue<GridChoice>& of(const std::string& key);

private:
    Workspace& m_workspace;
    std::map<std::string, ProjectValue<GridChoice>> m_choices;
};

/// Lets the user hide, move and freeze the grid's columns, and keeps that under `key`.
void arrangeColumns(Workspace& workspace, TableGrid& grid, const std::string& key);

} // namespace onefold::ui
