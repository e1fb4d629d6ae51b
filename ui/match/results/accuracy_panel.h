#pragma once

#include "core/learn/accuracy.h"
#include "ui/match/insights.h"
#include "ui/match/results/result_panel.h"
#include "ui/state/match_state.h"

class QLabel;
class QPushButton;

namespace onefold::ui {

class AccuracyChart;
class ColumnPicker;
class PairGrid;

/// For a worker, since it may read a file. With no column chosen, that is the second of the file.
TruthSource readTruth(const TuningNotes& notes, Progress& progress);

/// How right the rule is, by a truth column or file or by the review decisions, and the pairs that it gets wrong.
class AccuracyPanel : public ResultPanel {
    Q_OBJECT

public:
    AccuracyPanel(Workspace& workspace, Insights& insights);

private:
    void fill() override;
    void chooseFile();
    void showReport(const std::shared_ptr<const Plan>& plan, const AccuracyReport& report);
    void showNothing(const QString& reason);

    Workspace& m_workspace;
    MatchSetup& m_setup;
    Insights& m_insights;
    TaskRunner m_measurer;
    ColumnPicker* m_truth;
    QPushButton* m_file;
    QLabel* m_figures;
    AccuracyChart* m_chart;
    PairGrid* m_wrong;
};

} // namespace onefold::ui
