#pragma once

#include "core/geo/projection.h"

#include <optional>

namespace onefold {

struct Pixel {
    double x = 0;
    double y = 0;
};

/// The part of the map that a window shows.
struct Viewport {
    MapPoint centre{0.5, 0.5};
    double scale = 1024; ///< Pixels round the equator.
    int width = 0;
    int height = 0;

    Pixel toPixel(MapPoint point) const
    {
        return {(point.x - centre.x) * scale + width / 2.0, (point.y - centre.y) * scale + height / 2.0};
    }
    /// Of the point's copies to the east and west, the one nearest the middle.
    Pixel toNearestPixel(MapPoint point) const;
    MapPoint toMap(Pixel pixel) const;
    /// At the middle.
    double metresPerPixel() const;

    /// These keep the view on the map, and never so wide that a place shows twice.
    Viewport resized(int newWidth, int newHeight) const;
    Viewport panned(double right, double down) const;
    Viewport zoomed(double factor, Pixel fixed) const;
    /// Shows all the points, by way of the date line where that is shorter.
    Viewport fitted(std::span<const MapPoint> points) const;

    bool operator==(const Viewport&) const = default;
};

/// How many points fall in each square of a grid laid over a viewport.
struct Density {
    int columns = 0;
    int rows = 0;
    std::vector<std::uint32_t> counts; ///< Row by row.
    std::size_t total = 0;
};

/// A sample of the points without the outermost hundredth, so that a few strays do not decide the first view.
/// A short list is returned whole.
std::vector<MapPoint> bulkOf(std::span<const MapPoint> points);

Density densityOf(std::span<const MapPoint> points, const Viewport& view, int pixelsPerSquare);

/// The index of the point nearest to `pixel`, if any is within `reach` pixels.
std::optional<Row> pointAt(std::span<const MapPoint> points, const Viewport& view, Pixel pixel, double reach);

/// The indexes of all that lie exactly at `point`, as the rows of one postcode do.
std::vector<Row> pointsExactlyAt(std::span<const MapPoint> points, MapPoint point);

} // namespace onefold
