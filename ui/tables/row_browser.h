#pragma once

#include "ui/shell/grid_memory.h"
#include "ui/shell/task_runner.h"
#include "ui/widgets/table_grid.h"

class QBoxLayout;
class QLabel;
class QLineEdit;
class QToolButton;

namespace onefold::ui {

class FilterBar;

/// A grid with a search box, filters, sorting by a click on a header, and columns to arrange.
/// The rows are chosen on a worker.
class RowBrowser : public QWidget {
    Q_OBJECT

public:
    explicit RowBrowser(Workspace& workspace);

    /// Keeps the search, the filters and the order.
    void setTable(Table table, TableGrid::Decorator decorator = {});
    /// From the next setTable() on, the filters, the order and the layout of the columns are those kept under `key` in
    /// the project.
    void remember(const std::string& key);
    void addFilter(const RowFilter& filter);
    /// At the start of the bar that holds the search box.
    void addToBar(QWidget* widget);

    TableGrid& grid() const { return *m_grid; }
    const Table& table() const { return m_table; }
    RowView view() const;
    std::size_t currentColumn() const { return m_column; }

signals:
    /// Of table() or view().
    void changed();
    void currentColumnChanged();

private:
    void arrange();
    void sortBy(int column);
    void recall();
    void save();
    void showHiddenCount();
    void refresh();
    void showRows(RowList rows);

    GridMemory& m_memory;
    ProjectValue<GridChoice>* m_choice = nullptr;
    bool m_isRecalled = false; ///< Whether the inputs show m_choice, for the columns of m_table.
    TaskRunner m_chooser;
    Table m_table;
    TableGrid::Decorator m_decorator;
    std::size_t m_column = 0;
    std::optional<std::size_t> m_sortColumn;
    bool m_descending = false;
    QLineEdit* m_search;
    QLabel* m_count;
    QBoxLayout* m_bar = nullptr;
    FilterBar* m_filters;
    TableGrid* m_grid;
    ColumnArranger* m_arranger;
    QToolButton* m_columns = nullptr;
};

} // namespace onefold::ui
