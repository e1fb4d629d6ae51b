#pragma once

#include "core/geo/located_table.h"
#include "ui/map/map_content.h"
#include "ui/shell/task_runner.h"

namespace onefold::ui {

struct MappedTable {
    LocatedTable located;
    MapPoints projected; ///< By row.
    Table unlocated;
    PlaceColumns columns;            ///< As chosen or found.
    std::vector<std::size_t> naming; ///< The few columns that tell which record a point is.
    QStringList warnings;

    std::size_t locatedCount() const { return located.places.size() - located.unlocated.size(); }
    /// For the rows of one spot, as plain text.
    QString describe(std::span<const Row> rows) const;
};
using SharedMappedTable = std::shared_ptr<const MappedTable>;

/// Works out where the rows of a table lie on the map.
class PlaceSource : public QObject {
    Q_OBJECT

public:
    /// Messages call a row a `noun`.
    PlaceSource(Workspace& workspace, const char* noun);

    /// Does nothing if all are as before. A table without columns is none.
    void set(const Table& table, const PlaceColumns& columns, const Gazetteer& gazetteer);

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
    Gazetteer m_gazetteer;
    SharedMappedTable m_mapped;
    QString m_problem;
};

} // namespace onefold::ui
