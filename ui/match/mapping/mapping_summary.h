#pragma once

#include "ui/match/mapping/mapping_insights.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace onefold::ui {

class ScoreHistogramChart;

/// A mapping at a glance: its counts, and the scores of one of the rules' comparisons with its line to drag.
class MappingSummary : public QWidget {
    Q_OBJECT

public:
    MappingSummary(Workspace& workspace, MappingInsights& insights);

private:
    void showCounts();
    void showChanges();
    void listTests();
    void showLine();

    MatchState& m_state;
    MappingInsights& m_insights;
    QLabel* m_headline;
    QLabel* m_change;
    QLabel* m_counts;
    QComboBox* m_test;
    ScoreHistogramChart* m_chart;
    QLabel* m_caption;
    QWidget* m_charts;
};

} // namespace onefold::ui
