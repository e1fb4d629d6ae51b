#include "ui/map/place_list.h"

namespace onefold::ui {

PlaceList::PlaceList(Workspace& workspace, MapView& map) : RowBrowser(workspace), m_map(map)
{
    grid().setObjectName(QStringLiteral("placeList"));
    grid().setAccessibleName(tr("Points listed"));
    grid().setSelectionBehavior(QAbstractItemView::SelectRows);
    connect(&grid(), &TableGrid::currentRowChanged, this, [this](Row row) {
        if (isInStep() && row != noRow) {
            m_map.reveal((*m_places)[row]);
        }
    });
    connect(grid().selectionModel(), &QItemSelectionModel::selectionChanged, this, &PlaceList::markSelection);
    connect(grid().model(), &QAbstractItemModel::modelReset, this, [this] { m_map.setSelection({}); });
}

void PlaceList::setRows(const Table& rows, MapPoints places, std::function<Row(Row)> recordOf)
{
    m_recordOf = std::move(recordOf);
    m_places = std::move(places);
    if (!rows.isSameAs(table())) {
        setTable(rows);
    }
}

Row PlaceList::currentRecord() const
{
    return grid().table().isSameAs(table()) && m_recordOf && grid().currentRow() != noRow
               ? m_recordOf(grid().currentRow())
               : noRow;
}

bool PlaceList::selectAt(Pixel pixel)
{
    const std::optional<Row> nearest =
        isInStep() ? pointAt(*m_places, m_map.viewport(), pixel, pointReach) : std::nullopt;
    if (nearest) {
        const std::vector<Row> rows = pointsExactlyAt(*m_places, (*m_places)[*nearest]);
        const auto current = std::ranges::find(rows, grid().currentRow());
        grid().showRow(rows.end() - current > 1 ? current[1] : rows.front());
    }
    return nearest.has_value();
}

void PlaceList::markSelection()
{
    if (!isInStep()) {
        return;
    }
    constexpr std::size_t mostMarked = 1000;
    std::vector<MapPoint> marked;
    for (const QItemSelectionRange& range : grid().selectionModel()->selection()) {
        for (int position = range.top(); position <= range.bottom() && marked.size() < mostMarked; ++position) {
            marked.push_back((*m_places)[grid().tableModel().tableRow(position)]);
        }
    }
    m_map.setSelection(std::move(marked));
}

} // namespace onefold::ui
