#pragma once

#include "core/geo/viewport.h"

#include <QColor>
#include <QPointF>

class QPainter;

namespace onefold::ui {

enum class DotShape { Round, Diamond };

void paintDot(QPainter& painter, QPointF middle, int side, const QColor& fill, const QColor& halo, DotShape shape);

/// A line between each two of `ends`; only the first few thousand in view.
void paintTies(QPainter& painter, const Viewport& view, std::span<const MapPoint> ends, QColor ink);

struct ColouredPoints {
    std::span<const MapPoint> points;
    QColor fill;
};

/// Paints a dot for each spot in view or, where they are too many to tell apart, their density: the more points in
/// a square, the more opaque it is. Too slow for the window's thread.
void paintPoints(QPainter& painter, const Viewport& view, std::span<const ColouredPoints> sets, const QColor& halo,
                 DotShape shape = DotShape::Round);

/// Paints the circles that are in view, unless they are too small or too many to make out.
void paintCircles(QPainter& painter, const Viewport& view, std::span<const MapPoint> centres, double metres);

} // namespace onefold::ui
