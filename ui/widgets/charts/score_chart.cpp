#include "ui/widgets/charts/score_chart.h"

#include "ui/theme/theme.h"
#include "ui/widgets/text.h"

#include <QLocale>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace onefold::ui {

ScoreChart::ScoreChart(QWidget* parent) : QWidget(parent)
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void ScoreChart::setThreshold(std::optional<double> threshold)
{
    m_threshold = threshold;
    setFocusPolicy(threshold ? Qt::StrongFocus : Qt::NoFocus);
    setCursor(threshold ? Qt::SizeHorCursor : Qt::ArrowCursor);
    update();
}

QSize ScoreChart::minimumSizeHint() const
{
    return {space(50), space(16)};
}

QRectF ScoreChart::plotArea() const
{
    return QRectF(contentsRect()).adjusted(space(4), space(1), -space(4), -space(5));
}

double ScoreChart::xOf(double score) const
{
    return plotArea().left() + plotArea().width() * score / 100;
}

int ScoreChart::scoreAt(double x) const
{
    return std::clamp(qRound((x - plotArea().left()) / plotArea().width() * 100), 0, 100);
}

void ScoreChart::moveThreshold(double threshold)
{
    if (m_threshold && threshold != *m_threshold) {
        emit thresholdEdited(threshold);
    }
}

bool ScoreChart::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), plainToolTip(describe(scoreAt(help->x()))), this);
    return true;
}

void ScoreChart::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const QRectF plot = plotArea();
    painter.setRenderHint(QPainter::Antialiasing);
    paintPlot(painter, plot);

    painter.fillRect(QRectF(plot.left(), plot.bottom(), plot.width(), 1), color(Tone::Outline));
    painter.setPen(color(Tone::Muted));
    painter.setFont(scaledFont(0.9));
    for (int score = 0; score <= 100; score += 20) {
        if (!m_threshold || std::abs(xOf(score) - xOf(*m_threshold)) > space(8)) {
            const QRectF label(xOf(score) - space(4), plot.bottom(), space(8), space(5));
            painter.drawText(label, Qt::AlignCenter, locale().toString(score));
        }
    }
    if (m_threshold) {
        paintThreshold(painter, plot);
    }
}

void ScoreChart::paintThreshold(QPainter& painter, const QRectF& plot) const
{
    const double x = xOf(*m_threshold);
    painter.setPen(QPen(color(Tone::Text), hasFocus() ? 2.5 : 1.5));
    painter.drawLine(QPointF(x, 0), QPointF(x, plot.bottom() + 2));

    const QString text = locale().toString(*m_threshold, 'g', 4);
    const double side = std::max(space(8), painter.fontMetrics().horizontalAdvance(text) + space(2));
    const QRectF handle(std::clamp(x - side / 2, 0.0, width() - side), plot.bottom() + 2, side, space(5) - 2);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color(Tone::Text));
    painter.drawRoundedRect(handle, space(1), space(1));
    painter.setPen(color(Tone::Surface));
    painter.drawText(handle, Qt::AlignCenter, text);
}

void ScoreChart::mousePressEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
}

void ScoreChart::mouseMoveEvent(QMouseEvent* event)
{
    if (event->buttons().testFlag(Qt::LeftButton)) {
        moveThreshold(scoreAt(event->position().x()));
    }
}

void ScoreChart::keyPressEvent(QKeyEvent* event)
{
    if (m_threshold && event->key() == Qt::Key_Left) {
        moveThreshold(std::max(0.0, std::ceil(*m_threshold) - 1));
    } else if (m_threshold && event->key() == Qt::Key_Right) {
        moveThreshold(std::min(100.0, std::floor(*m_threshold) + 1));
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace onefold::ui
