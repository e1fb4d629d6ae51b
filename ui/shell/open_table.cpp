#include "ui/shell/open_table.h"

namespace onefold::ui {

OpenTable::OpenTable(Workspace& workspace) : m_workspace(workspace), m_loader(workspace, tr("Loading the table"))
{
    connect(&workspace, &Workspace::tablesChanged, this, &OpenTable::follow);
    connect(&m_loader, &TaskRunner::runningChanged, this, [this](bool running) {
        if (!running && !isReady() && m_wanted != 0) {
            m_wanted = 0;
            emit changed();
        }
    });
}

void OpenTable::open(TableId id)
{
    m_id = id;
    follow();
}

void OpenTable::follow()
{
    const TableInfo* info = m_workspace.findTable(m_id);
    const TableVersion version = info != nullptr ? info->version : 0;
    if (version == m_wanted) {
        if (isReady() && *info != m_info) {
            m_info = *info;
            setStatedKinds(m_rows, m_info.kinds);
            emit changed();
        }
        return;
    }
    m_wanted = version;
    m_info = {};
    m_rows = {};
    if (info == nullptr) {
        m_loader.cancel();
    } else {
        m_loader.start([project = m_workspace.project(),
                        version](Progress& progress) { return project->loadRows(version, progress); },
                       [this](Table rows) {
                           m_info = *m_workspace.findTable(m_id);
                           m_rows = std::move(rows);
                           setStatedKinds(m_rows, m_info.kinds);
                           emit changed();
                       });
    }
    emit changed();
}

} // namespace onefold::ui
