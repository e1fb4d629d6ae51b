#include "core/geo/distance.h"
#include "ui/map/base_map.h"
#include "ui/map/map_view.h"

#include <QApplication>
#include <QMouseEvent>

#include <cmath>

namespace onefold::ui {
namespace {

constexpr double gripPixels = 7;

/// To three figures, since a hand means 12.5 km and not 12.4871.
double rounded(double metres)
{
    const double unit = std::pow(10, std::floor(std::log10(std::max(metres, 100.0))) - 2);
    return std::max(1.0, std::round(metres / unit) * unit);
}

} // namespace

Place MapView::placeAt(QPointF position) const
{
    return unproject(m_view.toMap({position.x(), position.y()}));
}

MapView::Grip MapView::gripAt(QPointF position) const
{
    if (!m_centre.exists()) {
        return Grip::Map;
    }
    const Place place = placeAt(position);
    const double metresPerPixel = geodesicMetres(place, placeAt(position + QPointF(1, 0)));
    const double toCentre = QLineF(position, toQPoint(m_view.toNearestPixel(project(m_centre)))).length();
    const double toEdge = std::abs(geodesicMetres(m_centre, place) - m_metres) / metresPerPixel;
    if (std::min(toCentre, toEdge) > gripPixels) {
        return Grip::Map;
    }
    return toEdge < toCentre ? Grip::Edge : Grip::Centre;
}

void MapView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton) {
        m_grip = gripAt(event->position());
        m_lastPosition = event->position();
        m_isDragging = false;
    }
}

void MapView::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF position = event->position();
    if (!event->buttons().testFlag(Qt::LeftButton)) {
        const Grip grip = gripAt(position);
        setCursor(grip == Grip::Map ? Qt::CrossCursor : grip == Grip::Edge ? Qt::SizeHorCursor : Qt::SizeAllCursor);
        return;
    }
    const QPointF step = position - m_lastPosition;
    if (!m_isDragging && step.manhattanLength() < QApplication::startDragDistance() / 2.0) {
        return;
    }
    m_isDragging = true;
    m_lastPosition = position;
    if (m_grip == Grip::Map) {
        setCursor(Qt::ClosedHandCursor);
        moveTo(m_view.panned(step.x(), step.y()));
    } else if (m_grip == Grip::Centre) {
        emit circleDragged(placeAt(position), m_metres);
    } else {
        emit circleDragged(m_centre, rounded(geodesicMetres(m_centre, placeAt(position))));
    }
}

void MapView::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton) {
        return;
    }
    setCursor(Qt::CrossCursor);
    if (!std::exchange(m_isDragging, false)) {
        emit clicked({event->position().x(), event->position().y()});
    }
}

void MapView::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton) {
        mousePressEvent(event);
        m_isDragging = true; // The release that follows is no click.
        emit doubleClicked({event->position().x(), event->position().y()});
    }
}

bool MapView::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const QPointF position = static_cast<QHelpEvent*>(event)->pos();
    emit hovered({position.x(), position.y()});
    return true;
}

void MapView::wheelEvent(QWheelEvent* event)
{
    constexpr double turnPerDoubling = 240;
    moveTo(m_view.zoomed(std::exp2(event->angleDelta().y() / turnPerDoubling),
                         {event->position().x(), event->position().y()}));
}

void MapView::keyPressEvent(QKeyEvent* event)
{
    const double step = std::min(width(), height()) / 8.0;
    switch (event->key()) {
    case Qt::Key_Left:
        return moveTo(m_view.panned(step, 0));
    case Qt::Key_Right:
        return moveTo(m_view.panned(-step, 0));
    case Qt::Key_Up:
        return moveTo(m_view.panned(0, step));
    case Qt::Key_Down:
        return moveTo(m_view.panned(0, -step));
    case Qt::Key_Plus:
    case Qt::Key_Equal:
        return zoomBy(2);
    case Qt::Key_Minus:
        return zoomBy(0.5);
    case Qt::Key_Return:
    case Qt::Key_Enter:
        emit doubleClicked({width() / 2.0, height() / 2.0});
        return;
    default:
        QWidget::keyPressEvent(event);
    }
}

} // namespace onefold::ui
