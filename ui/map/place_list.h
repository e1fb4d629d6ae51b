#pragma once

#include "ui/map/map_view.h"
#include "ui/tables/row_browser.h"

namespace onefold::ui {

/// A list whose rows lie on a map, and which shares its selection with it.
class PlaceList : public RowBrowser {
    Q_OBJECT

public:
    PlaceList(Workspace& workspace, MapView& map);

    /// `places` is by row; null if the rows have none. `recordOf` gives the row of the points' table, or noRow.
    void setRows(const Table& rows, MapPoints places, std::function<Row(Row)> recordOf = {});
    Row currentRecord() const;
    /// Selects the row under a click on the map, if there is one. Where several share the spot, each in turn.
    bool selectAt(Pixel pixel);

private:
    /// While the rows are being sorted, the grid still shows the earlier ones.
    bool isInStep() const { return m_places && grid().table().isSameAs(table()); }
    void markSelection();

    MapView& m_map;
    MapPoints m_places;
    std::function<Row(Row)> m_recordOf;
};

/// How near the mouse must be to a point, in pixels.
inline constexpr double pointReach = 6;

} // namespace onefold::ui
