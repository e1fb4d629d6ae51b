#include "ui/map/map_content.h"

#include "ui/map/point_painting.h"
#include "ui/theme/painting.h"
#include "ui/theme/theme.h"
#include "ui/widgets/text.h"

#include <QPainter>

#include <array>

namespace onefold::ui {

QColor Ink::color() const
{
    // Neighbours in either list also differ in lightness, for those who cannot tell the hues apart.
    static constexpr std::array<QRgb, 8> categories{0x2F7ED8, 0xE8890C, 0x12875F, 0xD66BB0,
                                                    0x7145C9, 0xB8B222, 0xB5352C, 0x35C2D4};
    static constexpr std::array<QRgb, 5> scale{0xE3C42B, 0x6DBE55, 0x1E9C93, 0x3A66B5, 0x7A2BA3};
    switch (kind) {
    case Kind::Category:
        return categories.at(step);
    case Kind::Scale:
        return scale.at(step);
    case Kind::Muted:
        return ui::color(Tone::Muted);
    case Kind::Alarm:
        return ui::color(Tone::Danger);
    case Kind::Centre:
        return ui::color(Tone::Warning);
    default:
        return ui::color(Tone::Accent);
    }
}

void paintLegend(QPainter& painter, const Viewport& view, std::span<const PointSet> sets)
{
    if (sets.empty()) {
        return;
    }
    painter.setFont(scaledFont(0.9));
    const QFontMetrics metrics = painter.fontMetrics();
    int nameWidth = 0;
    int countWidth = 0;
    for (const PointSet& set : sets) {
        nameWidth = std::max(nameWidth, std::min(metrics.horizontalAdvance(set.name.simplified()) + 1, space(45)));
        countWidth = std::max(countWidth, metrics.horizontalAdvance(formatCount(set.count)));
    }
    const int height = metrics.height() + space(0.25);
    QRect box(0, 0, nameWidth + countWidth + space(9), height * static_cast<int>(sets.size()) + space(2));
    box.moveTopRight({view.width - space(2), space(5)});
    painter.setRenderHint(QPainter::Antialiasing);
    paintBox(painter, box, color(Tone::Surface), color(Tone::Line));
    QRect line(box.left() + space(5), box.top() + space(1), box.width() - space(6.5), height);
    for (const PointSet& set : sets) {
        paintDot(painter, QPointF(box.left() + space(2.7), line.center().y() + 1), 10, set.ink.color(),
                 color(Tone::Surface), set.ink.kind == Ink::Kind::Centre ? DotShape::Diamond : DotShape::Round);
        painter.setPen(color(Tone::Text));
        painter.drawText(line, Qt::AlignVCenter, metrics.elidedText(set.name.simplified(), Qt::ElideRight, nameWidth));
        painter.setPen(color(Tone::Muted));
        painter.drawText(line, Qt::AlignVCenter | Qt::AlignRight, formatCount(set.count));
        line.translate(0, height);
    }
}

QString legendText(std::span<const PointSet> sets)
{
    QStringList lines;
    for (const PointSet& set : sets) {
        lines += set.name + QStringLiteral(": ") + formatCount(set.count);
    }
    return lines.join(u'\n');
}

} // namespace onefold::ui
