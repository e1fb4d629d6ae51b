#include "ui/map/map_view.h"

#include "core/geo/distance.h"
#include "ui/map/base_map.h"
#include "ui/map/point_painting.h"
#include "ui/map/tile_layer.h"
#include "ui/map/town_names.h"
#include "ui/theme/theme.h"

#include <QEvent>
#include <QPainter>

namespace onefold::ui {
namespace {

constexpr int circleCorners = 720;

QColor translucent(Tone tone, int alpha)
{
    QColor result = color(tone);
    result.setAlpha(alpha);
    return result;
}

std::span<const MapPoint> listOf(const MapPoints& points)
{
    return points ? std::span<const MapPoint>(*points) : std::span<const MapPoint>();
}

/// The colours of a column's values share their dots. Any other set covers those before it.
void paintSets(QPainter& painter, const Viewport& view, std::span<const std::pair<PointSet, QColor>> sets,
               double centreRadius, const QColor& halo)
{
    const auto isValue = [](const auto& set) {
        return set.first.ink.kind == Ink::Kind::Category || set.first.ink.kind == Ink::Kind::Scale;
    };
    std::vector<ColouredPoints> sharing;
    for (std::size_t at = 0; at < sets.size(); ++at) {
        const auto& [set, ink] = sets[at];
        const bool areCentres = set.ink.kind == Ink::Kind::Centre;
        if (areCentres) {
            painter.setPen(QPen(QColor(ink.red(), ink.green(), ink.blue(), 150), 0));
            painter.setBrush(Qt::NoBrush);
            paintCircles(painter, view, listOf(set.points), centreRadius);
        }
        paintTies(painter, view, listOf(set.ties), ink);
        sharing.push_back({listOf(set.points), ink});
        if (at + 1 == sets.size() || !isValue(sets[at + 1])) {
            paintPoints(painter, view, std::exchange(sharing, {}), halo,
                        areCentres ? DotShape::Diamond : DotShape::Round);
        }
    }
}

} // namespace

MapView::MapView(QWidget* parent) : QWidget(parent), m_tiles(new TileLayer(this))
{
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(space(60), space(40));
    connect(m_tiles, &TileLayer::changed, this, qOverload<>(&QWidget::update));
    updateLand();
    setContent({});
}

void MapView::setContent(MapContent content)
{
    m_content = std::move(content);
    setAccessibleDescription(
        tr("The arrow keys pan, plus and minus zoom, and Enter places the circle in the middle.\n%1")
            .arg(legendText(m_content.sets)));
    updatePoints();
}

void MapView::setCircle(Place centre, double metres)
{
    m_centre = centre;
    m_metres = metres;
    m_circle = centre.exists() ? projectCircle(centre, metres, circleCorners) : MapRing();
    update();
}

void MapView::setSelection(std::vector<MapPoint> selection)
{
    m_selection = std::move(selection);
    update();
}

void MapView::zoomBy(double factor)
{
    moveTo(m_view.zoomed(factor, {width() / 2.0, height() / 2.0}));
}

void MapView::fit(MapPoints points)
{
    moveTo(m_view.fitted(listOf(points)));
    m_fitted = std::move(points);
}

void MapView::reveal(MapPoint point)
{
    const Pixel pixel = m_view.toNearestPixel(point);
    if (point.exists() && !QRectF(rect()).contains(toQPoint(pixel))) {
        moveTo(m_view.panned(width() / 2.0 - pixel.x, height() / 2.0 - pixel.y));
    }
}

void MapView::moveTo(const Viewport& view)
{
    m_view = view;
    m_fitted.reset();
    update();
}

void MapView::resizeEvent(QResizeEvent* /*event*/)
{
    m_view = m_view.resized(width(), height());
    if (m_fitted) {
        fit(m_fitted);
    }
}

void MapView::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange) {
        updateLand();
        updatePoints();
    }
    QWidget::changeEvent(event);
}

void MapView::updateLand()
{
    m_land.setPaint([land = color(Tone::Surface), border = color(Tone::Outline)](
                        QPainter& painter, const Viewport& view) { paintCountries(painter, view, land, border); });
    m_names.setPaint([font = scaledFont(0.85), ink = color(Tone::Text), halo = translucent(Tone::Surface, 220)](
                         QPainter& painter, const Viewport& view) { paintTownNames(painter, view, font, ink, halo); });
}

void MapView::updatePoints()
{
    std::vector<std::pair<PointSet, QColor>> sets;
    for (const PointSet& set : m_content.sets) {
        sets.emplace_back(set, set.ink.color());
    }
    std::ranges::stable_partition(sets, [](const auto& set) { return set.first.ink.kind == Ink::Kind::Muted; });
    m_points.setPaint([sets, radius = m_content.centreRadius, halo = color(Tone::Surface)](
                          QPainter& painter, const Viewport& view) { paintSets(painter, view, sets, radius, halo); });
    update();
}

void MapView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), color(Tone::Window));
    painter.fillRect(rect(), translucent(Tone::Accent, 18));
    m_land.draw(painter, m_view);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    m_tiles->draw(painter, m_view);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
    paintGraticule(painter, m_view);
    m_points.draw(painter, m_view);
    m_names.draw(painter, m_view);
    paintScaleBar(painter, m_view);

    painter.setRenderHint(QPainter::Antialiasing);
    paintCircle(painter);
    painter.setPen(QPen(color(Tone::Text), 2));
    painter.setBrush(color(Tone::Mark));
    for (const MapPoint point : m_selection) {
        if (point.exists()) {
            painter.drawEllipse(toQPoint(m_view.toNearestPixel(point)), 6, 6);
        }
    }
    paintLegend(painter, m_view, m_content.sets);
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
        painter.setPen(QPen(color(Tone::Accent), 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(rect().adjusted(1, 1, -1, -1));
    }
}

void MapView::paintCircle(QPainter& painter) const
{
    if (!m_centre.exists()) {
        return;
    }
    painter.setPen(QPen(color(Tone::Accent), 2));
    painter.setBrush(translucent(Tone::Accent, 28));
    paintRing(painter, m_view, m_circle);
    painter.setBrush(color(Tone::Surface));
    for (const MapPoint handle : {project(m_centre), m_circle.edge[circleCorners / 4]}) {
        painter.drawEllipse(toQPoint(m_view.toNearestPixel(handle)), 4.5, 4.5);
    }
}

MapPoints circleOutline(Place centre, double metres)
{
    return std::make_shared<const std::vector<MapPoint>>(projectCircle(centre, metres, circleCorners).edge);
}

} // namespace onefold::ui
