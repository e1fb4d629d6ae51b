#pragma once

#include "core/geo/viewport.h"

#include <QColor>
#include <QString>

#include <memory>

class QPainter;

namespace onefold::ui {

using MapPoints = std::shared_ptr<const std::vector<MapPoint>>;

/// A colour by its meaning, so that it follows the theme.
struct Ink {
    enum class Kind { Accent, Muted, Alarm, Centre, Category, Scale };

    Kind kind = Kind::Accent;
    std::size_t step = 0; ///< Of a category or a scale.

    QColor color() const;
};

/// Points of one colour, with a line in the legend.
struct PointSet {
    QString name;
    Ink ink;
    MapPoints points;
    std::size_t count = 0; ///< As the legend gives it.
    MapPoints ties;        ///< The two ends of each line to draw; may be null.
};

/// What lies on the map.
struct MapContent {
    std::vector<PointSet> sets; ///< The last lies on top, and a muted one beneath all.
    double centreRadius = 0;
};

/// In the upper right corner.
void paintLegend(QPainter& painter, const Viewport& view, std::span<const PointSet> sets);
/// The same in words.
QString legendText(std::span<const PointSet> sets);

} // namespace onefold::ui
