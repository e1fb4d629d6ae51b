#pragma once

#include "core/geo/located_table.h"
#include "ui/map/map_view.h"
#include "ui/shell/task_runner.h"

namespace onefold::ui {

struct MappedTable {
    LocatedTable located;
    MapPoints projected; ///< By row.
    Table unlocated;
    QStringList notices;
};
using SharedMappedTable = std::shared_ptr<const MappedTable>;

/// Works out where the rows of a table lie on the map.
class PlaceSource : public QObject {
    Q_OBJECT

public:
    /// Messages call a row a `noun`.
    PlaceSource(Workspace& workspace, const char* noun);

    /// Does nothing if both are as before. A table without columns is none.
    void set(const Table& table, const PlaceColumns& columns);

    /// Null with no table, while it is being read, and if there is a problem().
    const SharedMappedTable& mapped() const { return m_mapped; }
    const QString& problem() const { return m_problem; }

signals:
    void ready();

private:
    const char* m_noun;
    TaskRunner m_runner;
    Table m_table;
    PlaceColumns m_columns;
    SharedMappedTable m_mapped;
    QString m_problem;
};

} // namespace onefold::ui
