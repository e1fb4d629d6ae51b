#include "ui/map/point_colours.h"

#include "core/geo/colouring.h"
#include "core/text/column_names.h"
#include "ui/widgets/text.h"

namespace onefold::ui {
namespace {

std::vector<PointSet> setsOf(const MappedTable& table, const ValueClasses& classes)
{
    std::vector<std::vector<MapPoint>> points(classes.names.size() + 1);
    for (Row row = 0; row < classes.ofRow.size(); ++row) {
        if ((*table.projected)[row].exists()) {
            points[classes.ofRow[row]].push_back((*table.projected)[row]);
        }
    }
    std::vector<PointSet> sets;
    for (std::size_t at = 0; at < points.size(); ++at) {
        const bool isNamed = at < classes.names.size();
        const Ink ink{!isNamed ? Ink::Kind::Muted : classes.isScale ? Ink::Kind::Scale : Ink::Kind::Category, at};
        if (const std::size_t count = points[at].size(); count > 0) {
            sets.push_back({isNamed ? toQString(classes.names[at]) : PointColours::tr("Other or blank"), ink,
                            std::make_shared<const std::vector<MapPoint>>(std::move(points[at])), count});
        }
    }
    return sets;
}

} // namespace

PointColours::PointColours(Workspace& workspace) : m_runner(workspace, tr("Colouring")) {}

void PointColours::set(const SharedMappedTable& points, const std::string& column)
{
    if (points == m_points && column == m_column) {
        return;
    }
    m_points = points;
    m_column = column;
    m_sets.clear();
    m_runner.cancel();
    emit changed();
    const auto index = points && !column.empty() ? findColumn(points->located.rows, column) : std::nullopt;
    if (index) {
        m_runner.start(
            [points, index](Progress& progress) {
                return setsOf(*points, classesOf(points->located.rows.column(*index), progress));
            },
            [this](std::vector<PointSet> sets) {
                m_sets = std::move(sets);
                emit changed();
            });
    }
}

} // namespace onefold::ui
