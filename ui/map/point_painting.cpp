#include "ui/map/point_painting.h"

#include "ui/map/base_map.h"

#include <QPainter>

#include <cmath>

namespace onefold::ui {
namespace {

constexpr int pixelsPerSquare = 2;
constexpr std::size_t mostDots = 5000;
constexpr std::size_t mostCircles = 1000;

void paintDensity(QPainter& painter, const Density& density, const QColor& fill)
{
    const float densest = std::log(static_cast<float>(std::ranges::max(density.counts)) + 3);
    QImage image(density.columns, density.rows, QImage::Format_ARGB32);
    auto* pixels = reinterpret_cast<QRgb*>(image.bits());
    for (const std::uint32_t count : density.counts) {
        const float opacity = count == 0 ? 0 : 0.35F + 0.65F * std::log(static_cast<float>(count)) / densest;
        *pixels++ = (fill.rgb() & RGB_MASK) | (static_cast<QRgb>(255 * opacity) << 24);
    }
    painter.drawImage(QRect(QPoint(), image.size() * pixelsPerSquare), image);
}

QImage dotImage(int side, double pixelRatio, const QColor& fill, const QColor& halo, DotShape shape)
{
    QImage dot(QSize(side, side) * pixelRatio, QImage::Format_ARGB32_Premultiplied);
    dot.setDevicePixelRatio(pixelRatio);
    dot.fill(Qt::transparent);
    QPainter painter(&dot);
    painter.setRenderHint(QPainter::Antialiasing);
    paintDot(painter, QPointF(side, side) / 2, side, fill, halo, shape);
    return dot;
}

} // namespace

void paintDot(QPainter& painter, QPointF middle, int side, const QColor& fill, const QColor& halo, DotShape shape)
{
    painter.setPen(QPen(halo, 0.7));
    painter.setBrush(fill);
    const double half = side / 2.0;
    if (shape == DotShape::Round) {
        painter.drawEllipse(middle, half - 0.5, half - 0.5);
    } else {
        painter.drawPolygon(QPolygonF{{0, -half}, {half, 0}, {0, half}, {-half, 0}}.translated(middle));
    }
}

void paintTies(QPainter& painter, const Viewport& view, std::span<const MapPoint> ends, QColor ink)
{
    constexpr std::size_t mostTies = 2000;
    ink.setAlpha(ends.size() > 200 ? 70 : 150);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(ink, 0));
    std::size_t count = 0;
    for (std::size_t at = 0; at + 1 < ends.size() && count < mostTies; at += 2) {
        const QPointF from = toQPoint(view.toNearestPixel(ends[at]));
        const QPointF step(std::remainder(ends[at + 1].x - ends[at].x, 1), ends[at + 1].y - ends[at].y);
        const QPointF to = from + step * view.scale;
        if (const QRectF inView(0, 0, view.width, view.height); inView.contains(from) || inView.contains(to)) {
            painter.drawLine(from, to);
            ++count;
        }
    }
}

void paintPoints(QPainter& painter, const Viewport& view, std::span<const MapPoint> points, const QColor& fill,
                 const QColor& halo, DotShape shape)
{
    if (points.empty()) {
        return;
    }
    const Density density = densityOf(points, view, pixelsPerSquare);
    // Rows that are placed by postcode or town share few spots, which must not shrink to specks.
    const auto squares = density.counts.size() - static_cast<std::size_t>(std::ranges::count(density.counts, 0U));
    if (squares > mostDots) {
        paintDensity(painter, density, fill);
        return;
    }
    const int side = (squares > mostDots / 10 ? 6 : 8) + (shape == DotShape::Diamond ? 2 : 0);
    const QImage dot = dotImage(side, painter.device()->devicePixelRatioF(), fill, halo, shape);
    for (std::size_t at = 0; at < density.counts.size(); ++at) {
        if (density.counts[at] > 0) {
            const auto [row, column] = std::div(static_cast<int>(at), density.columns);
            painter.drawImage(QPointF(column + 0.5, row + 0.5) * pixelsPerSquare - QPointF(side, side) / 2, dot);
        }
    }
}

void paintCircles(QPainter& painter, const Viewport& view, std::span<const MapPoint> centres, double metres)
{
    const double pixels = metres / view.metresPerPixel();
    const QRectF around = QRectF(0, 0, view.width, view.height).adjusted(-pixels, -pixels, pixels, pixels);
    std::vector<MapPoint> inView;
    std::ranges::copy_if(centres, std::back_inserter(inView), [&](MapPoint centre) {
        return centre.exists() && around.contains(toQPoint(view.toNearestPixel(centre)));
    });
    if (pixels < 5 || inView.size() > mostCircles) {
        return;
    }
    for (const MapPoint centre : inView) {
        paintRing(painter, view, projectCircle(unproject(centre), metres, pixels < 50 ? 32 : 120));
    }
}

} // namespace onefold::ui
