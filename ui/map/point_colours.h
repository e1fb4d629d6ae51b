#pragma once

#include "ui/map/place_source.h"

namespace onefold::ui {

/// Sorts the points into sets by the values of a column.
class PointColours : public QObject {
    Q_OBJECT

public:
    explicit PointColours(Workspace& workspace);

    /// Does nothing if both are as before.
    void set(const SharedMappedTable& points, const std::string& column);
    /// Empty with no points or no such column, and until changed().
    const std::vector<PointSet>& sets() const { return m_sets; }

signals:
    void changed();

private:
    TaskRunner m_runner;
    SharedMappedTable m_points;
    std::string m_column;
    std::vector<PointSet> m_sets;
};

} // namespace onefold::ui
