#include "ui/map/place_source.h"

#include "core/workflow/run/places.h"
#include "ui/widgets/text.h"

namespace onefold::ui {

PlaceSource::PlaceSource(Workspace& workspace, const char* noun)
    : m_noun(noun), m_runner(workspace, tr("Reading coordinates"))
{
    connect(&m_runner, &TaskRunner::failed, this, [this](const QString& text) {
        m_problem = text;
        emit ready();
    });
    connect(&m_runner, &TaskRunner::cancelled, this, [this] { m_table = {}; });
}

void PlaceSource::set(const Table& table, const PlaceColumns& columns)
{
    if (table.isSameAs(m_table) && columns == m_columns) {
        return;
    }
    m_table = table;
    m_columns = columns;
    m_mapped.reset();
    m_problem.clear();
    if (table.columnCount() == 0) {
        m_runner.cancel();
        return;
    }
    m_runner.start(
        [table, columns, noun = m_noun](Progress& progress) {
            MappedTable mapped{locate(table, settlePlaceColumns(table, columns, noun), noun, progress)};
            mapped.notices = toQStrings(progress.notices());
            mapped.projected = std::make_shared<const std::vector<MapPoint>>(projectAll(mapped.located.places));
            mapped.unlocated = unlocatedTable(mapped.located, progress);
            return std::make_shared<const MappedTable>(std::move(mapped));
        },
        [this](SharedMappedTable mapped) {
            m_mapped = std::move(mapped);
            emit ready();
        });
}

} // namespace onefold::ui
