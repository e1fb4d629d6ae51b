#pragma once

#include "core/learn/accuracy.h"
#include "ui/match/results/result_panel.h"
#include "ui/state/match_state.h"

class QLabel;

namespace onefold::ui {

class AccuracyChart;
class ColumnPicker;
class PairGrid;
class ScoreChart;

/// How right the rule is, by a truth column or by the review decisions, and the pairs that it gets wrong.
class AccuracyPanel : public ResultPanel {
    Q_OBJECT

public:
    /// A result, and how a worker measures it.
    struct Subject {
        std::shared_ptr<const RunSnapshot> run; ///< Null while there is nothing to measure.
        std::shared_ptr<const Plan> plan;
        std::function<AccuracyReport(const std::string& truthColumn, Progress&)> byTruth;
        std::function<AccuracyReport(std::span<const LabelledPair>, Progress&)> byLabels;
    };

    /// Call refill() when `subject` would give another.
    AccuracyPanel(Workspace& workspace, std::function<Subject()> subject);

    ScoreChart& chart();

private:
    void fill() override;
    void showReport(const std::shared_ptr<const Plan>& plan, const AccuracyReport& report);
    void showNothing(const QString& reason);

    MatchSetup& m_setup;
    std::function<Subject()> m_subject;
    TaskRunner m_measurer;
    ColumnPicker* m_truth;
    QLabel* m_figures;
    AccuracyChart* m_chart;
    PairGrid* m_wrong;
};

} // namespace onefold::ui
