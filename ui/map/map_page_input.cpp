#include "ui/map/base_map.h"
#include "ui/map/map_page.h"
#include "ui/map/map_request.h"
#include "ui/map/map_state.h"
#include "ui/map/place_list.h"
#include "ui/widgets/text.h"

#include <QPushButton>
#include <QToolTip>

#include <cmath>

namespace onefold::ui {
namespace {

/// To about a decimetre.
Place rounded(Place place)
{
    return {std::round(place.longitude * 1e6) / 1e6, std::round(place.latitude * 1e6) / 1e6};
}

} // namespace

void MapPage::clickAt(Pixel pixel)
{
    if (!m_list->selectAt(pixel)) {
        placeCircleAt(pixel);
    }
}

void MapPage::placeCircleAt(Pixel pixel)
{
    if (hasCentreTable() || m_request.records()) {
        return;
    }
    const Viewport& view = m_map->viewport();
    const double metres = m_state->settings.radiusMetres;
    const double pixels = metres / view.metresPerPixel();
    const bool keepsRadius = m_state->settings.at || (pixels > 15 && pixels < view.height);
    moveCircle(unproject(view.toMap(pixel)), keepsRadius ? metres : roundStep(view.metresPerPixel() * view.height / 5));
}

void MapPage::describeAt(Pixel pixel)
{
    QString text;
    for (const SharedMappedTable& table : {m_points.mapped(), m_centres.mapped()}) {
        if (const auto row = table ? pointAt(*table->projected, m_map->viewport(), pixel, pointReach) : std::nullopt) {
            text = plainToolTip(table->describe(pointsExactlyAt(*table->projected, (*table->projected)[*row])));
        }
    }
    const QPoint position = toQPoint(pixel).toPoint();
    QToolTip::showText(m_map->mapToGlobal(position), text, m_map, QRect(position - QPoint(4, 4), QSize(9, 9)));
}

void MapPage::moveCircle(Place centre, double metres)
{
    m_unlocated->setChecked(false);
    m_state.update(
        tr("Move the circle"),
        [&](MapChoice& choice) {
            if (centre != choice.settings.at) {
                choice.settings.at = rounded(centre);
                choice.centreName.clear();
            }
            choice.settings.radiusMetres = metres;
        },
        Merge::Yes);
}

} // namespace onefold::ui
