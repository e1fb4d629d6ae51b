#pragma once

#include "core/learn/accuracy.h"
#include "ui/widgets/charts/score_chart.h"

namespace onefold::ui {

/// Precision, recall and F1 at each threshold.
class AccuracyChart : public ScoreChart {
    Q_OBJECT

public:
    AccuracyChart();

    void setCurve(const AccuracyCurve& curve);
    static QString describe(const Accuracy& accuracy);

private:
    void paintPlot(QPainter& painter, const QRectF& plot) const override;
    QString describe(int score) const override;

    AccuracyCurve m_curve;
};

} // namespace onefold::ui
