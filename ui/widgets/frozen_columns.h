#pragma once

#include <QTableView>

namespace onefold::ui {

class TableGrid;

/// A second view of a grid's first columns, which lies over them and does not scroll sideways.
class FrozenColumns : public QTableView {
    Q_OBJECT

public:
    explicit FrozenColumns(TableGrid& grid);

    /// Takes over the order and widths of the grid. `count` is of places in its header, hidden ones included.
    void freeze(int count);

protected:
    void wheelEvent(QWheelEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void followGeometry();

    TableGrid& m_grid;
    int m_count = 0;
};

} // namespace onefold::ui
