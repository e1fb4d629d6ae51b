#pragma once

#include "ui/map/place_source.h"
#include "ui/shell/workspace.h"
#include "ui/state/match_request.h"

namespace onefold::ui {

class MatchState;

/// A table's match groups as they lie on the map.
struct MappedGroups {
    std::vector<PointSet> sets;
    std::size_t farCount = 0;
    /// The records of the groups, the widest group first; and for each its row of the table and its place.
    Table listed;
    std::vector<Row> records;
    MapPoints places;
    std::vector<std::uint32_t> numbers; ///< By row of the table: its collection's, or 0.
};

/// Follows the Match page's result for the table on the map.
class GroupColours : public QObject {
    Q_OBJECT

public:
    explicit GroupColours(Workspace& workspace);

    /// `points` are those of `table`; null if no groups are wanted. Runs the match if it is out of date.
    void set(TableId table, const SharedMappedTable& points);
    /// Null until changed().
    const std::shared_ptr<const MappedGroups>& groups() const { return m_groups; }
    /// Whether groups are wanted, but the Match page has none of this table to give.
    bool lacksMatch() const;

signals:
    void changed();

private:
    bool isChosen() const;
    void follow();

    MatchState& m_match;
    TaskRunner m_runner;
    TableId m_table = noTable;
    SharedMappedTable m_points;
    SharedSnapshot m_snapshot;
    std::shared_ptr<const MappedGroups> m_groups;
};

} // namespace onefold::ui
