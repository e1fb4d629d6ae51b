#include "ui/map/base_map.h"

#include "ui/theme/theme.h"

#include <QCoreApplication>
#include <QDataStream>
#include <QFile>
#include <QLocale>
#include <QPainter>

#include <cmath>

namespace onefold::ui {
namespace {

/// The format is described in packaging/make-outline.py.
std::vector<MapRing> readLines(const QString& path)
{
    constexpr double unitsPerHalfTurn = 32767;
    std::vector<MapRing> rings;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return rings;
    }
    QDataStream stream(file.readAll());
    while (!stream.atEnd()) {
        quint16 count = 0;
        stream >> count;
        std::vector<Place> corners(count);
        for (Place& corner : corners) {
            qint16 longitude = 0;
            qint16 latitude = 0;
            stream >> longitude >> latitude;
            corner = {longitude / unitsPerHalfTurn * 180, latitude / unitsPerHalfTurn * 180};
        }
        rings.push_back(projectRing(corners, -90));
    }
    return rings;
}

double graticuleStep(double degreesPerPixel)
{
    const double widest = degreesPerPixel * space(60);
    return widest >= 30 ? 30 : widest >= 10 ? 10 : roundStep(widest);
}

QString formatDegrees(double degrees, const char* positive, const char* negative)
{
    const QString number = QLocale().toString(std::abs(degrees), 'g', 8) + u'°';
    const bool isSigned = degrees != 0 && std::abs(degrees) != 180;
    return isSigned ? number + QCoreApplication::translate("Map", degrees > 0 ? positive : negative) : number;
}

void paintGraticuleLine(QPainter& painter, QLineF line, QPointF labelAt, const QString& label)
{
    QColor faint = color(Tone::Muted);
    faint.setAlpha(22);
    painter.setPen(QPen(faint, 0));
    painter.drawLine(line);
    painter.setPen(color(Tone::Muted));
    painter.drawText(labelAt, label);
}

} // namespace

void paintRing(QPainter& painter, const Viewport& view, const MapRing& ring)
{
    // Corners less than a pixel apart are left out.
    QPolygonF outline{toQPoint(view.toPixel(ring.edge.front()))};
    for (const MapPoint& corner : ring.edge) {
        const QPointF pixel = toQPoint(view.toPixel(corner));
        if ((pixel - outline.constLast()).manhattanLength() >= 1.5 || &corner == &ring.edge.back()) {
            outline.append(pixel);
        }
    }
    const auto edgeCount = static_cast<int>(outline.size());
    for (const MapPoint corner : ring.closure) {
        outline.append(toQPoint(view.toPixel(corner)));
    }
    const QRectF bounds = outline.boundingRect();
    if (bounds.bottom() < 0 || bounds.top() > view.height) {
        return;
    }
    const QPen pen = painter.pen();
    for (double copy = std::ceil(-bounds.right() / view.scale); bounds.left() + copy * view.scale < view.width;
         ++copy) {
        const QPolygonF shifted = outline.translated(copy * view.scale, 0);
        // The pen hides the stair steps, and smoothing would show a seam where two copies meet.
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.setPen(Qt::NoPen);
        painter.drawPolygon(shifted);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(pen);
        painter.drawPolyline(shifted.constData(), edgeCount);
    }
}

void paintCountries(QPainter& painter, const Viewport& view, const QColor& land, const QColor& border)
{
    static const std::vector<MapRing> countries = readLines(QStringLiteral(":/map/countries.bin"));
    painter.setBrush(land);
    painter.setPen(QPen(border, 0));
    for (const MapRing& ring : countries) {
        paintRing(painter, view, ring);
    }
    constexpr double smallestScaleForStates = 2000;
    if (view.scale >= smallestScaleForStates) {
        static const std::vector<MapRing> states = readLines(QStringLiteral(":/map/states.bin"));
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(QColor(border.red(), border.green(), border.blue(), 170), 0));
        for (const MapRing& line : states) {
            paintRing(painter, view, line);
        }
    }
}

void paintGraticule(QPainter& painter, const Viewport& view)
{
    painter.setFont(scaledFont(0.8));
    painter.setRenderHint(QPainter::Antialiasing, false);
    const MapPoint topLeft = view.toMap({});
    const MapPoint bottomRight = view.toMap({1.0 * view.width, 1.0 * view.height});

    const double step = graticuleStep(360 / view.scale);
    for (double line = std::ceil((topLeft.x - 0.5) * 360 / step); 0.5 + line * step / 360 < bottomRight.x; ++line) {
        const double x = view.toPixel({0.5 + line * step / 360, 0}).x;
        paintGraticuleLine(painter, {x, 0, x, 1.0 * view.height}, {x + space(1), 1.0 * space(3.5)},
                           formatDegrees(std::remainder(line * step, 360), QT_TRANSLATE_NOOP("Map", "E"),
                                         QT_TRANSLATE_NOOP("Map", "W")));
    }
    const double north = unproject(topLeft).latitude;
    const double south = unproject(bottomRight).latitude;
    const double rise = graticuleStep(std::max(north - south, 1e-6) / std::max(view.height, 1));
    for (double line = std::ceil(south / rise); line * rise < north; ++line) {
        const double y = view.toPixel(project({0, line * rise})).y;
        paintGraticuleLine(painter, {0, y, 1.0 * view.width, y}, {1.0 * space(1), y - space(1)},
                           formatDegrees(line * rise, QT_TRANSLATE_NOOP("Map", "N"), QT_TRANSLATE_NOOP("Map", "S")));
    }
}

void paintScaleBar(QPainter& painter, const Viewport& view)
{
    const double metres = roundStep(view.metresPerPixel() * space(32));
    const QPointF start(space(12), view.height - space(3));
    const QPointF end = start + QPointF(metres / view.metresPerPixel(), 0);
    const QPointF tick(0, -space(1.5));
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(color(Tone::Text));
    painter.setFont(scaledFont(0.85));
    painter.drawPolyline(QPolygonF{start + tick, start, end, end + tick});
    painter.drawText(start + QPointF(space(1.5), -space(1.2)), formatMetres(metres));
    painter.setPen(color(Tone::Muted));
    painter.setFont(scaledFont(0.75));
    painter.drawText(QRect(0, 0, view.width - space(1), view.height - space(0.5)), Qt::AlignRight | Qt::AlignBottom,
                     QCoreApplication::translate("Map", "Places: GeoNames"));
}

double roundStep(double limit)
{
    const double power = std::pow(10, std::floor(std::log10(limit)));
    return power * (limit >= 5 * power ? 5 : limit >= 2 * power ? 2 : 1);
}

QString formatMetres(double metres)
{
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator); // The radius field has to read it back.
    return metres < 1000 ? QCoreApplication::translate("Map", "%1 m").arg(locale.toString(metres, 'g', 10))
                         : QCoreApplication::translate("Map", "%1 km").arg(locale.toString(metres / 1000, 'g', 10));
}

} // namespace onefold::ui
