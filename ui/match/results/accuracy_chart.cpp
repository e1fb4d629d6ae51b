#include "ui/match/results/accuracy_chart.h"

#include "ui/theme/theme.h"
#include "ui/widgets/text.h"

#include <QPainter>

namespace onefold::ui {

AccuracyChart::AccuracyChart()
{
    setContentsMargins(space(6), 0, 0, 0);
}

void AccuracyChart::setCurve(const AccuracyCurve& curve)
{
    m_curve = curve;
    update();
}

QString AccuracyChart::describe(const Accuracy& accuracy)
{
    return tr("Precision %1 · Recall %2 · F1 %3")
        .arg(formatPercent(accuracy.precision()), formatPercent(accuracy.recall()), formatPercent(accuracy.f1()));
}

QString AccuracyChart::describe(int score) const
{
    return tr("At a threshold of %1. Well below the present one, this rests on a sample.\n%2")
        .arg(score)
        .arg(describe(m_curve.at(static_cast<std::size_t>(score))));
}

void AccuracyChart::paintPlot(QPainter& painter, const QRectF& plot) const
{
    struct Line {
        QString name;
        double (Accuracy::*measure)() const;
        QPen pen;
    };
    const std::array lines{Line{tr("Precision"), &Accuracy::precision, QPen(color(Tone::Good), 1.5, Qt::DashLine)},
                           Line{tr("Recall"), &Accuracy::recall, QPen(color(Tone::Warning), 1.5, Qt::DotLine)},
                           Line{tr("F1"), &Accuracy::f1, QPen(color(Tone::Accent), 2)}};
    painter.setFont(scaledFont(0.9));
    const QRectF curves = plot.adjusted(0, space(5), 0, 0);
    painter.setPen(color(Tone::Muted));
    for (const int percent : {0, 50, 100}) {
        const double y = curves.bottom() - curves.height() * percent / 100;
        painter.fillRect(QRectF(curves.left(), y, curves.width(), 1), color(Tone::Line));
        painter.drawText(QRectF(0, y - space(2), curves.left() - space(1), space(4)), Qt::AlignRight | Qt::AlignVCenter,
                         tr("%1%").arg(percent));
    }
    painter.drawText(QRectF(plot.left(), plot.top(), plot.width(), space(4)), Qt::AlignRight | Qt::AlignVCenter,
                     tr("by threshold"));
    QPointF legend(plot.left(), plot.top() + space(2));
    for (const Line& line : lines) {
        QPolygonF points;
        for (int score = 0; const Accuracy& point : m_curve) {
            points << QPointF(xOf(score++), curves.bottom() - curves.height() * (point.*line.measure)());
        }
        painter.setPen(line.pen);
        painter.drawPolyline(points);
        painter.drawLine(legend, legend + QPointF(space(4), 0));
        painter.setPen(color(Tone::Muted));
        painter.drawText(legend + QPointF(space(5), space(1)), line.name);
        legend.rx() += space(7) + painter.fontMetrics().horizontalAdvance(line.name);
    }
}

} // namespace onefold::ui
