#pragma once

#include "core/geo/viewport.h"

#include <QColor>
#include <QFont>
#include <QRectF>

#include <vector>

class QPainter;

namespace onefold::ui {

struct TownName {
    QString text;
    QRectF box;
};

/// The largest towns in view, as many as leave room round each name. Too slow for the window's thread.
std::vector<TownName> townNamesIn(const Viewport& view, const QFont& font);

void paintTownNames(QPainter& painter, const Viewport& view, const QFont& font, const QColor& ink, const QColor& halo);

} // namespace onefold::ui
