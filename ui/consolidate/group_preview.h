#pragma once

#include "core/workflow/run/consolidation.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace onefold::ui {

class ConsolidationState;
class ExportButton;
class GroupGrid;
class MessageLabel;
class Workspace;

/// Steps through the groups, each before and after, and counts what changes and what is dropped in the whole table.
class GroupPreviewPane : public QWidget {
    Q_OBJECT

public:
    GroupPreviewPane(Workspace& workspace, ConsolidationState& state);

    void showGroupsThatDrop(const std::string& column);

private:
    /// The entries of the list that says which groups to step through. The last is there only while it is chosen.
    enum Filter { Changing, Dropping, All, DroppingInColumn };

    QAction* addStep(const char* name, const QString& text, const char* iconName, QKeySequence key, int direction);
    void followRun();
    void showTotals();
    /// Stays on the current group, or goes to the next that is listed.
    void listGroups();
    void showGroup();
    std::optional<std::size_t> filteredColumn() const;

    ConsolidationState& m_state;
    ConsolidationPreview m_shown;
    std::vector<std::uint32_t> m_listed;
    std::size_t m_index = 0; ///< In m_listed.
    std::uint32_t m_group = 0;
    std::string m_column;
    QLabel* m_place;
    QComboBox* m_filter;
    QLabel* m_totals;
    ExportButton* m_export;
    MessageLabel* m_obstacle;
    GroupGrid* m_grid;
};

} // namespace onefold::ui
