#include "ui/widgets/frozen_columns.h"

#include "ui/widgets/grid_parts.h"
#include "ui/widgets/table_grid.h"

#include <QCoreApplication>
#include <QPainter>
#include <QScrollBar>
#include <QWheelEvent>

namespace onefold::ui {

FrozenColumns::FrozenColumns(TableGrid& grid) : QTableView(&grid), m_grid(grid)
{
    setObjectName(QStringLiteral("frozenColumns"));
    setAccessibleName(tr("Frozen columns"));
    setHorizontalHeader(new GridHeader(Qt::Horizontal, grid));
    setVerticalHeader(new GridHeader(Qt::Vertical, grid));
    verticalHeader()->hide();
    auto* delegate = new GridDelegate(grid);
    delegate->setParent(this);
    setItemDelegate(delegate);
    setModel(grid.model());
    setSelectionModel(grid.selectionModel());
    setSelectionMode(grid.selectionMode());
    setSelectionBehavior(grid.selectionBehavior());
    setFrameShape(NoFrame);
    setShowGrid(false);
    setAutoScroll(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusProxy(&grid);

    QHeaderView* own = horizontalHeader();
    QHeaderView* theirs = grid.horizontalHeader();
    own->setContextMenuPolicy(Qt::CustomContextMenu);
    disconnect(own, &QHeaderView::sectionPressed, this, nullptr);
    connect(own, &QHeaderView::sectionClicked, theirs, &QHeaderView::sectionClicked);
    connect(own, &QHeaderView::sectionResized, theirs, [own, theirs](int column, int, int width) {
        if (own->underMouse()) {
            theirs->resizeSection(column, width);
        }
    });
    connect(theirs, &QHeaderView::sectionResized, this, [this](int column, int, int width) {
        if (width > 0) {
            setColumnWidth(column, width);
        }
        followGeometry();
    });
    connect(theirs, &QHeaderView::sortIndicatorChanged, own, &QHeaderView::setSortIndicator);
    connect(grid.verticalScrollBar(), &QScrollBar::valueChanged, verticalScrollBar(), &QScrollBar::setValue);
    connect(this, &QAbstractItemView::doubleClicked, &grid, &QAbstractItemView::doubleClicked);
    connect(&grid, &TableGrid::laidOut, this, &FrozenColumns::followGeometry);
}

void FrozenColumns::freeze(int count)
{
    m_count = count;
    horizontalHeader()->restoreState(m_grid.horizontalHeader()->saveState());
    horizontalHeader()->setSectionsMovable(false);
    setVisible(count > 0);
    followGeometry();
}

void FrozenColumns::followGeometry()
{
    int width = 0;
    for (int place = 0; place < m_count; ++place) {
        width += m_grid.columnWidth(m_grid.horizontalHeader()->logicalIndex(place));
    }
    // Columns that filled the view would leave no way to see the others.
    const QRect view = m_grid.viewport()->geometry();
    width = width <= view.width() * 3 / 4 ? width : 0;
    setGeometry(view.left(), m_grid.horizontalHeader()->y(), width,
                view.height() + m_grid.horizontalHeader()->height());
    verticalScrollBar()->setValue(m_grid.verticalScrollBar()->value());
    m_grid.setFrozenWidth(width);
}

void FrozenColumns::wheelEvent(QWheelEvent* event)
{
    QCoreApplication::sendEvent(m_grid.viewport(), event);
}

void FrozenColumns::paintEvent(QPaintEvent* event)
{
    QTableView::paintEvent(event);
    QPainter(viewport()).fillRect(viewport()->width() - 1, 0, 1, viewport()->height(), color(Tone::Outline));
}

} // namespace onefold::ui
