#include "core/geo/viewport.h"

#include "core/geo/distance.h"

#include <cmath>

namespace onefold {
namespace {

constexpr double equatorMetres = 40'075'017;
constexpr double largestScale = 0x1p27;
constexpr double largestFittedScale = 0x1p24;

double clampedScale(double scale, int width)
{
    return std::clamp(scale, std::max(1.0 * width, 1.0), largestScale);
}

Viewport keptOnMap(Viewport view)
{
    view.scale = clampedScale(view.scale, view.width);
    const double slack = std::max(0.0, 0.5 - project({0, 90}).y - view.height / view.scale / 4);
    view.centre = {view.centre.x - std::floor(view.centre.x), std::clamp(view.centre.y, 0.5 - slack, 0.5 + slack)};
    return view;
}

struct Extent {
    double low = std::numeric_limits<double>::infinity();
    double high = -std::numeric_limits<double>::infinity();

    void add(double value)
    {
        low = std::min(low, value);
        high = std::max(high, value);
    }
    double length() const { return high - low; }
    double middle() const { return (low + high) / 2; }
};

} // namespace

Pixel Viewport::toNearestPixel(MapPoint point) const
{
    const double east = point.x - centre.x;
    return toPixel({point.x - std::floor(east + 0.5), point.y});
}

MapPoint Viewport::toMap(Pixel pixel) const
{
    return {centre.x + (pixel.x - width / 2.0) / scale, centre.y + (pixel.y - height / 2.0) / scale};
}

double Viewport::metresPerPixel() const
{
    return equatorMetres * std::cos(unproject(centre).latitude * radiansPerDegree) / scale;
}

Viewport Viewport::resized(int newWidth, int newHeight) const
{
    return keptOnMap({centre, scale, newWidth, newHeight});
}

Viewport Viewport::panned(double right, double down) const
{
    return keptOnMap({{centre.x - right / scale, centre.y - down / scale}, scale, width, height});
}

Viewport Viewport::zoomed(double factor, Pixel fixed) const
{
    const Viewport view{centre, clampedScale(scale * factor, width), width, height};
    const Pixel moved = view.toPixel(toMap(fixed));
    return view.panned(fixed.x - moved.x, fixed.y - moved.y);
}

Viewport Viewport::fitted(std::span<const MapPoint> points) const
{
    Extent atlantic;
    Extent pacific;
    Extent vertical;
    for (const MapPoint point : points) {
        if (point.exists()) {
            const double x = point.x - std::floor(point.x);
            atlantic.add(x);
            pacific.add(x < 0.5 ? x + 1 : x);
            vertical.add(point.y);
        }
    }
    if (vertical.length() < 0) {
        return keptOnMap({{0.5, 0.45}, 0, width, height});
    }
    const Extent& horizontal = pacific.length() < 0.8 * atlantic.length() ? pacific : atlantic;
    constexpr double filled = 0.85;
    const double pixelsEach =
        std::max(horizontal.length() / std::max(width, 1), vertical.length() / std::max(height, 1));
    const double fitting = filled / std::max(pixelsEach, 1 / largestFittedScale);
    return keptOnMap({{horizontal.middle(), vertical.middle()}, fitting, width, height});
}

std::vector<MapPoint> bulkOf(std::span<const MapPoint> points)
{
    constexpr std::size_t sampleSize = 4000;
    std::vector<MapPoint> bulk;
    for (std::size_t at = 0; at < points.size(); at += points.size() / sampleSize + 1) {
        if (points[at].exists()) {
            bulk.push_back(points[at]);
        }
    }
    const std::ptrdiff_t strays = std::ssize(bulk) / 400;
    for (const auto axis : {&MapPoint::x, &MapPoint::y}) {
        std::ranges::sort(bulk, {}, axis);
        bulk = {bulk.begin() + strays, bulk.end() - strays};
    }
    return bulk;
}

Density densityOf(std::span<const MapPoint> points, const Viewport& view, int pixelsPerSquare)
{
    Density density{view.width / pixelsPerSquare + 1, view.height / pixelsPerSquare + 1, {}};
    density.counts.resize(static_cast<std::size_t>(density.columns) * static_cast<std::size_t>(density.rows));
    const MapPoint corner = view.toMap({});
    const double west = corner.x - std::floor(corner.x);
    const double squares = view.scale / pixelsPerSquare;
    for (const MapPoint point : points) {
        const double column = (point.x - west + (point.x < west ? 1 : 0)) * squares;
        const double row = (point.y - corner.y) * squares;
        if (column < density.columns && row >= 0 && row < density.rows) {
            ++density
                  .counts[static_cast<std::size_t>(static_cast<int>(row) * density.columns + static_cast<int>(column))];
            ++density.total;
        }
    }
    return density;
}

std::optional<Row> pointAt(std::span<const MapPoint> points, const Viewport& view, Pixel pixel, double reach)
{
    std::optional<Row> nearest;
    const double y = view.toMap(pixel).y;
    for (Row index = 0; index < points.size(); ++index) {
        if (std::abs(points[index].y - y) * view.scale < reach) {
            const Pixel at = view.toNearestPixel(points[index]);
            if (const double distance = std::hypot(at.x - pixel.x, at.y - pixel.y); distance < reach) {
                reach = distance;
                nearest = index;
            }
        }
    }
    return nearest;
}

std::vector<Row> pointsExactlyAt(std::span<const MapPoint> points, MapPoint point)
{
    std::vector<Row> indexes;
    for (Row index = 0; index < points.size(); ++index) {
        if (points[index] == point) {
            indexes.push_back(index);
        }
    }
    return indexes;
}

} // namespace onefold
