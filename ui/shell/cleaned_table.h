#pragma once

#include "core/rules/cleaning.h"
#include "ui/shell/open_table.h"
#include "ui/shell/project_value.h"

namespace onefold::ui {

/// The cleaning steps of each table: `workspace.shared<TableCleaning>()`.
class TableCleaning : public QObject {
    Q_OBJECT

public:
    explicit TableCleaning(Workspace& workspace) : m_workspace(workspace) {}

    ProjectValue<CleaningSteps>& stepsOf(TableId table);
    /// The table's columns and those that its first `stepCount` steps add, as far as those steps are sound.
    std::vector<std::string> columnsOf(TableId table, std::size_t stepCount = SIZE_MAX);
    const DictionaryAdditions& additions() const;

signals:
    void changed(onefold::ui::TableId table);

private:
    Workspace& m_workspace;
    std::map<TableId, ProjectValue<CleaningSteps>> m_steps;
};

/// An OpenTable together with what its cleaning steps make of it, row for row.
class CleanedTable : public QObject {
    Q_OBJECT

public:
    explicit CleanedTable(Workspace& workspace);

    /// As OpenTable::open.
    void open(TableId id);
    const OpenTable& stored() const { return m_stored; }

    /// False with no table, while it is loaded or cleaned, and if a step has a problem().
    bool isReady() const { return m_rows.has_value(); }
    bool isLoading() const { return m_stored.isLoading() || m_cleaner.isRunning(); }
    const QString& problem() const { return m_problem; }
    /// Only while isReady().
    const Table& rows() const { return m_rows.value(); }

signals:
    void changed();

private:
    void clean();

    TableCleaning& m_cleaning;
    OpenTable m_stored;
    TaskRunner m_cleaner;
    std::optional<Table> m_rows;
    QString m_problem;
};

} // namespace onefold::ui
