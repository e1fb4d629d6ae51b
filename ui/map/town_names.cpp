#include "ui/map/town_names.h"

#include "core/geo/gazetteer/gazetteer.h"
#include "ui/map/base_map.h"
#include "ui/widgets/text.h"

#include <QPainter>
#include <QPainterPath>

namespace onefold::ui {

std::vector<TownName> townNamesIn(const Viewport& view, const QFont& font)
{
    static const std::vector<MapPoint> points = [] {
        std::vector<MapPoint> projected(townsBySize().size());
        std::ranges::transform(townsBySize(), projected.begin(), [](const Spot* town) { return project(town->place); });
        return projected;
    }();
    const QFontMetricsF metrics(font);
    const double line = metrics.height();
    // A village is not named on a map of a continent, however empty the land round it.
    const double fewestPeople = 2e9 / view.scale;
    const auto most = static_cast<std::size_t>(view.width * view.height / (60 * line * line));
    const QRectF inView(0, line, view.width, view.height - line);
    std::vector<TownName> names;
    for (std::size_t at = 0; at < points.size() && names.size() < most; ++at) {
        const Spot& town = *townsBySize()[at];
        if (town.population < fewestPeople) {
            break;
        }
        const QPointF pixel = toQPoint(view.toNearestPixel(points[at]));
        if (!inView.contains(pixel)) {
            continue;
        }
        const QString text = toQString(town.name);
        QRectF box(0, 0, metrics.horizontalAdvance(text), line);
        box.moveCenter(pixel - QPointF(0, line * 0.7));
        const QRectF room = box.adjusted(-1.5 * line, -line, 1.5 * line, line);
        if (inView.contains(box) &&
            std::ranges::none_of(names, [&](const TownName& name) { return name.box.intersects(room); })) {
            names.push_back({text, box});
        }
    }
    return names;
}

void paintTownNames(QPainter& painter, const Viewport& view, const QFont& font, const QColor& ink, const QColor& halo)
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(font);
    painter.setPen(ink);
    for (const TownName& name : townNamesIn(view, font)) {
        const QPointF start = (name.box.topLeft() + QPointF(0, QFontMetricsF(font).ascent())).toPoint();
        QPainterPath letters;
        letters.addText(start, font, name.text);
        painter.strokePath(letters, QPen(halo, 3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawText(start, name.text);
    }
}

} // namespace onefold::ui
