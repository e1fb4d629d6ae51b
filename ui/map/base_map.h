#pragma once

#include "core/geo/viewport.h"

#include <QColor>
#include <QPointF>

class QPainter;

namespace onefold::ui {

inline QPointF toQPoint(Pixel pixel)
{
    return {pixel.x, pixel.y};
}

/// Paints each copy of `ring` that is in view: the area with the painter's brush, and the edge with its pen.
void paintRing(QPainter& painter, const Viewport& view, const MapRing& ring);

/// With the borders of states, once the view is close enough. Too slow for the window's thread.
void paintCountries(QPainter& painter, const Viewport& view, const QColor& land, const QColor& border);

void paintGraticule(QPainter& painter, const Viewport& view);
/// With the credit that GeoNames asks for.
void paintScaleBar(QPainter& painter, const Viewport& view);

/// The largest of 1, 2 and 5 times a power of ten that does not exceed `limit`.
double roundStep(double limit);

/// `850 m` or `12.5 km`, in the user's locale.
QString formatMetres(double metres);

} // namespace onefold::ui
