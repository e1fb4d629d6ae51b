#pragma once

#include "ui/map/map_content.h"
#include "ui/map/map_layer.h"

#include <QWidget>

namespace onefold::ui {

class TileLayer;

/// A map to pan and zoom, with one circle that can be moved and resized.
class MapView : public QWidget {
    Q_OBJECT

public:
    explicit MapView(QWidget* parent = nullptr);

    void setContent(MapContent content);
    const MapContent& content() const { return m_content; }
    /// A centre that does not exist removes the circle.
    void setCircle(Place centre, double metres);
    void setSelection(std::vector<MapPoint> selection);
    const std::vector<MapPoint>& selection() const { return m_selection; }
    TileLayer& tiles() { return *m_tiles; }

    const Viewport& viewport() const { return m_view; }
    void zoomBy(double factor);
    /// Shows all of `points`, and keeps them in view as the widget is resized until the user moves the map.
    void fit(MapPoints points);
    /// Pans, if the point is out of view.
    void reveal(MapPoint point);

signals:
    void clicked(onefold::Pixel pixel);
    /// Also emitted by Enter, for the middle of the map.
    void doubleClicked(onefold::Pixel pixel);
    /// The mouse has come to rest.
    void hovered(onefold::Pixel pixel);
    void circleDragged(onefold::Place centre, double metres);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class Grip { Map, Centre, Edge };

    void moveTo(const Viewport& view);
    void updateLand();
    void updatePoints();
    void paintCircle(QPainter& painter) const;
    Place placeAt(QPointF position) const;
    Grip gripAt(QPointF position) const;

    Viewport m_view;
    MapPoints m_fitted;
    MapLayer m_land{*this};
    MapLayer m_points{*this};
    MapLayer m_names{*this};
    TileLayer* m_tiles;
    MapContent m_content;
    std::vector<MapPoint> m_selection;

    Place m_centre;
    double m_metres = 0;
    MapRing m_circle;

    Grip m_grip = Grip::Map;
    QPointF m_lastPosition;
    bool m_isDragging = false;
};

/// A circle's edge, as MapView::fit takes it.
MapPoints circleOutline(Place centre, double metres);

} // namespace onefold::ui
