#pragma once

#include "ui/match/insights.h"
#include "ui/match/results/result_panel.h"
#include "ui/shell/export_button.h"

class QLabel;

namespace onefold::ui {

class PairGrid;

/// The weakest matches, and below them the best pairs that just miss.
class NearLinePanel : public ResultPanel {
    Q_OBJECT

public:
    explicit NearLinePanel(Insights& insights);

private:
    void fill() override;

    Insights& m_insights;
    PairGrid* m_grid;
};

/// The pairs that transformation weights and their rules leave undecided.
class UndecidedPanel : public ResultPanel {
    Q_OBJECT

public:
    explicit UndecidedPanel(Workspace& workspace);

    /// For the bar above.
    ExportButton* exportButton() const { return m_export; }

private:
    void fill() override;

    MatchState& m_state;
    TaskRunner m_lister;
    PairGrid* m_grid;
    ExportButton* m_export;
};

/// The pairs gained and lost since the baseline.
class ChangesPanel : public ResultPanel {
    Q_OBJECT

public:
    explicit ChangesPanel(Insights& insights);

private:
    void fill() override;

    Insights& m_insights;
    PairGrid* m_grid;
    QLabel* m_note;
};

} // namespace onefold::ui
