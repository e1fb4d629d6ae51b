#include "ui/map/point_painting.h"

#include "ui/map/base_map.h"

#include <QPainter>

#include <cmath>
#include <numeric>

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

/// One dot for all that share a square: the more, the larger, and with a slice for each colour.
void paintShared(QPainter& painter, QPointF middle, int side, std::span<const ColouredPoints> sets,
                 std::span<const std::uint32_t> counts, const QColor& halo, DotShape shape)
{
    constexpr double fullTurn = 360 * 16;
    const double total = std::accumulate(counts.begin(), counts.end(), 0.0);
    side += static_cast<int>(std::min(1.6 * std::log2(total), 1.0 * side));
    double start = 0;
    for (std::size_t at = 0; at < sets.size(); ++at) {
        if (counts[at] > 0 && start == 0) {
            paintDot(painter, middle, side, sets[at].fill, halo, shape);
        } else if (counts[at] > 0) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(sets[at].fill);
            painter.drawPie(QRectF(middle - QPointF(side - 1.5, side - 1.5) / 2, QSizeF(side - 1.5, side - 1.5)),
                            qRound(fullTurn * start / total), qRound(fullTurn * counts[at] / total));
        }
        start += counts[at];
    }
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

void paintPoints(QPainter& painter, const Viewport& view, std::span<const ColouredPoints> sets, const QColor& halo,
                 DotShape shape)
{
    std::vector<Density> densities;
    std::vector<int> squares;
    for (const ColouredPoints& set : sets) {
        const std::vector<std::uint32_t>& counts =
            densities.emplace_back(densityOf(set.points, view, pixelsPerSquare)).counts;
        for (std::size_t at = 0; at < counts.size(); ++at) {
            if (counts[at] > 0) {
                squares.push_back(static_cast<int>(at));
            }
        }
    }
    std::ranges::sort(squares);
    squares.erase(std::unique(squares.begin(), squares.end()), squares.end());
    if (squares.size() > mostDots) {
        for (std::size_t at = 0; at < sets.size(); ++at) {
            paintDensity(painter, densities[at], sets[at].fill);
        }
        return;
    }
    painter.setRenderHint(QPainter::Antialiasing);
    const int side = (squares.size() > mostDots / 10 ? 6 : 8) + (shape == DotShape::Diamond ? 2 : 0);
    std::vector<std::uint32_t> counts(sets.size());
    for (const int square : squares) {
        std::ranges::transform(densities, counts.begin(), [&](const Density& density) {
            return density.counts[static_cast<std::size_t>(square)];
        });
        const auto [row, column] = std::div(square, densities.front().columns);
        paintShared(painter, QPointF(column + 0.5, row + 0.5) * pixelsPerSquare, side, sets, counts, halo, shape);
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
