#include "ui/monthly/chain_view.h"

#include "ui/theme/theme.h"
#include "ui/widgets/text.h"

#include <QFileInfo>
#include <QPainter>
#include <QPainterPath>

namespace onefold::ui {

QString ChainView::detailOf(const ChainStep& step)
{
    const QString how = step.run                                  ? toQString(step.run->kind())
                        : !step.table->origin.combination.empty() ? tr("Combination")
                        : step.table->origin.madeFrom.empty()
                            ? QFileInfo(toQString(step.table->origin.location)).fileName()
                            : tr("Cannot be repeated");
    return step.isStale ? tr("%1 · stale").arg(how) : how;
}

void ChainView::setChain(std::span<const ChainStep> chain)
{
    const QSize size(space(50), space(12));
    const QSize pitch = size + QSize(space(8), space(2));
    m_boxes.clear();
    std::map<int, int> nextTop; // By the left edge of each column.
    QRect all;
    QStringList spoken;
    for (const ChainStep& step : chain) {
        int left = 1;
        for (const std::size_t source : step.from) {
            left = std::max(left, m_boxes[source].place.left() + pitch.width());
        }
        const int top = std::max(nextTop[left], step.from.empty() ? 1 : m_boxes[step.from.front()].place.top());
        nextTop[left] = top + pitch.height();
        m_boxes.push_back({{{left, top}, size},
                           toQString(step.table ? step.table->name : step.run->destination()),
                           detailOf(step),
                           step.isStale,
                           step.from});
        all |= m_boxes.back().place;
        spoken << tr("%1 (%2)").arg(m_boxes.back().name, m_boxes.back().detail);
    }
    setMinimumSize(all.right() + 2, all.bottom() + 2);
    setAccessibleDescription(spoken.join(QLatin1String(", ")));
    update();
}

void ChainView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Box& box : m_boxes) {
        for (const std::size_t source : box.from) {
            const QPointF start(m_boxes[source].place.right(), m_boxes[source].place.center().y());
            const QPointF end(box.place.left(), box.place.center().y());
            QPainterPath line(start);
            line.cubicTo(start + QPointF(space(5), 0), end - QPointF(space(5), 0), end);
            painter.strokePath(line, QPen(color(Tone::Outline), 1.5));
        }
    }
    for (const Box& box : m_boxes) {
        painter.setPen(color(box.isStale ? Tone::Warning : Tone::Outline));
        painter.setBrush(color(box.isStale ? Tone::WarningFill : Tone::Surface));
        painter.drawRoundedRect(box.place, space(1), space(1));
        const QRect room = box.place.adjusted(space(2), space(1.5), -space(2), -space(1.5));
        const auto write = [&](const QString& text, Tone tone, Qt::Alignment edge) {
            painter.setPen(color(tone));
            painter.drawText(room, static_cast<int>(edge),
                             fontMetrics().elidedText(text, Qt::ElideMiddle, room.width()));
        };
        write(box.name, Tone::Text, Qt::AlignTop);
        write(box.detail, Tone::Muted, Qt::AlignBottom);
    }
}

} // namespace onefold::ui
