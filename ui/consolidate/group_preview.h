#pragma once

#include "core/workflow/run/consolidation.h"
#include "ui/widgets/table_grid.h"

class QCheckBox;
class QLabel;

namespace onefold::ui {

class ConsolidationState;
class ExportButton;
class MessageLabel;
class Workspace;

/// Steps through the groups, each before and after, and counts the changes in the whole table.
class GroupPreviewPane : public QWidget {
    Q_OBJECT

public:
    GroupPreviewPane(Workspace& workspace, ConsolidationState& state);

private:
    QAction* addStep(const char* name, const QString& text, const char* iconName, QKeySequence key, int direction);
    void followRun();
    void showTotals();
    /// From the current group on, round the end if need be.
    void moveTo(std::size_t group, int direction);
    void showGroup();
    Table tableOfGroup() const;
    CellLook lookOf(Row row, std::size_t column) const;
    /// The record and the rule that a value of the result came from.
    std::array<QString, 2> originOf(const TracedValue& value) const;

    ConsolidationState& m_state;
    ConsolidationPreview m_shown;
    std::size_t m_index = 0;
    GroupPreview m_group;
    QLabel* m_place;
    QCheckBox* m_changedOnly;
    QLabel* m_totals;
    ExportButton* m_export;
    MessageLabel* m_obstacle;
    TableGrid* m_grid;
};

} // namespace onefold::ui
