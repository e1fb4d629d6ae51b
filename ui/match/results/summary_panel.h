#pragma once

#include "ui/match/insights.h"

#include <QTimer>
#include <QWidget>

class QComboBox;
class QLabel;

namespace onefold::ui {

class ScoreHistogramChart;

/// The result at a glance: counts, the histogram with its threshold, and group sizes. Or why there is no result.
class SummaryPanel : public QWidget {
    Q_OBJECT

public:
    SummaryPanel(Workspace& workspace, Insights& insights);

private:
    void showState();
    void showCounts();
    void showInsights();
    void listTests();
    static QString describeSizes(const std::map<std::size_t, std::size_t>& sizes);

    MatchState& m_state;
    Insights& m_insights;
    QLabel* m_headline;
    QLabel* m_change;
    QLabel* m_counts;
    QComboBox* m_test;
    ScoreHistogramChart* m_histogram;
    QLabel* m_caption;
    QLabel* m_sizes;
    QWidget* m_charts;
    QTimer m_grace; ///< A result that comes at once replaces the old one without a flicker.
};

} // namespace onefold::ui
