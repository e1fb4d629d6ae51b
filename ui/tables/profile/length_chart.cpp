#include "ui/tables/profile/length_chart.h"

#include "core/workflow/tables/profile.h"
#include "ui/theme/theme.h"
#include "ui/widgets/text.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace onefold::ui {

LengthChart::LengthChart()
{
    setAccessibleName(tr("Rows by length of value"));
    setFixedHeight(space(14));
}

void LengthChart::setRowsByLength(std::vector<std::size_t> rows)
{
    constexpr std::size_t fewestLengths = 12; // Or a column of short codes would get a few huge bars.
    m_rows = std::move(rows);
    m_rows.resize(std::max(m_rows.size(), fewestLengths + 1));
    update();
}

double LengthChart::barWidth() const
{
    return width() / static_cast<double>(m_rows.size() - 1);
}

QString LengthChart::lengthText(std::size_t length) const
{
    return length == ColumnProfile::longestCharted ? tr("%1+").arg(length) : formatCount(length);
}

void LengthChart::paintEvent(QPaintEvent* /*event*/)
{
    if (m_rows.empty()) {
        return;
    }
    QPainter painter(this);
    const int baseline = height() - space(4);
    const auto most = static_cast<double>(std::ranges::max(m_rows));
    for (std::size_t length = 1; length < m_rows.size(); ++length) {
        if (m_rows[length] > 0) {
            const double tall = std::max(1.0, baseline * static_cast<double>(m_rows[length]) / most);
            painter.fillRect(
                QRectF(static_cast<double>(length - 1) * barWidth(), baseline - tall, barWidth() - 1, tall),
                color(Tone::Accent));
        }
    }
    painter.fillRect(0, baseline, width(), 1, color(Tone::Outline));
    painter.setFont(scaledFont(0.85));
    painter.setPen(color(Tone::Muted));
    painter.drawText(rect(), Qt::AlignLeft | Qt::AlignBottom, lengthText(1));
    painter.drawText(rect(), Qt::AlignRight | Qt::AlignBottom, lengthText(m_rows.size() - 1));
}

bool LengthChart::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip || m_rows.empty()) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const std::size_t length = std::min(static_cast<std::size_t>(help->x() / barWidth()) + 1, m_rows.size() - 1);
    QToolTip::showText(help->globalPos(), tr("Length %1: %2").arg(lengthText(length), formatRows(m_rows[length])),
                       this);
    return true;
}

} // namespace onefold::ui
