#pragma once

#include "ui/widgets/marked_text.h"
#include "ui/widgets/table_model.h"

#include <QTableView>

#include <functional>

namespace onefold::ui {

/// How one cell departs from the plain look.
struct CellLook {
    std::optional<Tone> fill; ///< Tone::Band on every other group, say.
    Tone text = Tone::Text;
    bool bold = false;
    bool lineAbove = false; ///< Starts a group.
    std::vector<ByteRange> marks;
    QString toolTip; ///< Plain text. By default, the cell's own where it is cut short.
};

/// A read-only grid of any Table, as quick with ten million rows as with ten. Copy puts the selection on the clipboard.
class TableGrid : public QTableView {
    Q_OBJECT

public:
    /// Called only for cells in view, with the row of the table and its position in the grid.
    using Decorator = std::function<CellLook(Row row, std::size_t column, int position)>;

    explicit TableGrid(const QString& accessibleName, QWidget* parent = nullptr);

    /// Null `rows` shows every row. Column widths are kept while the columns' names stay the same.
    void setTable(Table table, RowList rows = {}, Decorator decorator = {});
    void setTable(Table table, std::vector<Row> rows, Decorator decorator = {});
    const Table& table() const { return m_model->table(); }
    const TableModel& tableModel() const { return *m_model; }

    /// Shown in the middle while there are no rows.
    void setEmptyText(const QString& text);

    /// The table's row under the cursor, or noRow.
    Row currentRow() const;
    /// Moves the cursor to a row of the table, if it is shown.
    void showRow(Row row);

    CellLook lookOf(const QModelIndex& index) const;
    void copySelection();

    /// So many pixels at the left lie beneath frozen columns, and the cursor is kept clear of them.
    void setFrozenWidth(int width) { m_frozenWidth = width; }
    void scrollTo(const QModelIndex& index, ScrollHint hint = EnsureVisible) override;

signals:
    /// At the end of each setTable().
    void tableChanged();
    /// The header or the viewport has moved.
    void laidOut();
    void currentRowChanged(onefold::Row row);

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void keyPressEvent(QKeyEvent* event) override;
    void updateGeometries() override;
    void paintEvent(QPaintEvent* event) override;
    int sizeHintForColumn(int column) const override;
    /// Qt's search as you type would read every row on the window's thread.
    void keyboardSearch(const QString& /*text*/) override {}

private:
    TableModel* m_model;
    Decorator m_decorator;
    QString m_emptyText;
    int m_frozenWidth = 0;
};

} // namespace onefold::ui
