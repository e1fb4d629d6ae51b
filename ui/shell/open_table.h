#pragma once

#include "ui/shell/task_runner.h"
#include "ui/shell/workspace.h"

namespace onefold::ui {

/// One of the project's tables in memory. It is loaded on a worker, and follows appending, replacing and removal.
/// All who open a table share its columns.
class OpenTable : public QObject {
    Q_OBJECT

public:
    explicit OpenTable(Workspace& workspace);

    /// `noTable` closes it. Asking for the same table again does nothing, unless loading it had been stopped.
    void open(TableId id);
    TableId id() const { return m_id; }

    /// False with no table, and while it loads. Then info() and rows() are empty.
    bool isReady() const { return m_info.id != noTable; }
    bool isLoading() const { return m_loader.isRunning(); }
    const TableInfo& info() const { return m_info; }
    const Table& rows() const { return m_rows; }

signals:
    /// Loading began or ended, or info() differs.
    void changed();

private:
    void follow();

    Workspace& m_workspace;
    TaskRunner m_loader;
    TableId m_id = noTable;
    TableVersion m_wanted = 0;
    TableInfo m_info;
    Table m_rows;
};

} // namespace onefold::ui
