#include "ui/widgets/table_grid.h"

#include "core/workflow/files/output.h"
#include "ui/widgets/grid_parts.h"
#include "ui/widgets/text.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

namespace onefold::ui {
namespace {

/// Copying is done on the window's thread, so it is bounded.
constexpr std::uint64_t mostCellsCopied = 1'000'000;

QRect boundsOf(const QItemSelection& selection)
{
    QRect bounds;
    for (const QItemSelectionRange& range : selection) {
        bounds |= QRect(range.left(), range.top(), range.width(), range.height());
    }
    return bounds;
}

} // namespace

TableGrid::TableGrid(const QString& accessibleName, QWidget* parent) : QTableView(parent), m_model(new TableModel(this))
{
    setAccessibleName(accessibleName);
    setHorizontalHeader(new GridHeader(Qt::Horizontal, *this));
    setVerticalHeader(new GridHeader(Qt::Vertical, *this));
    setItemDelegate(new GridDelegate(*this));
    setModel(m_model);
    setFrameShape(NoFrame);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setHorizontalScrollMode(ScrollPerPixel);
    setSelectionMode(ContiguousSelection);

    auto* copy = new QAction(icon("duplicate"), tr("Copy"), this);
    connect(copy, &QAction::triggered, this, &TableGrid::copySelection);
    addAction(copy);
    setContextMenuPolicy(Qt::ActionsContextMenu);
}

void TableGrid::setTable(Table table, RowList rows, Decorator decorator)
{
    const bool keepsWidths = table.names() == m_model->table().names() && m_model->rowCount() > 0;
    const QByteArray widths = horizontalHeader()->saveState();
    m_decorator = std::move(decorator);
    m_model->setTable(std::move(table), std::move(rows));
    if (keepsWidths) {
        horizontalHeader()->restoreState(widths);
    }
    for (int column = 0; column < m_model->columnCount() && !keepsWidths; ++column) {
        const int width = std::max(sizeHintForColumn(column), horizontalHeader()->sectionSizeHint(column));
        setColumnWidth(column, std::min(width, space(72)));
    }
    emit tableChanged();
}

void TableGrid::setTable(Table table, std::vector<Row> rows, Decorator decorator)
{
    setTable(std::move(table), std::make_shared<const std::vector<Row>>(std::move(rows)), std::move(decorator));
}

void TableGrid::setEmptyText(const QString& text)
{
    m_emptyText = text;
    viewport()->update();
}

Row TableGrid::currentRow() const
{
    return currentIndex().isValid() ? m_model->tableRow(currentIndex().row()) : noRow;
}

void TableGrid::showRow(Row row)
{
    const RowList& rows = m_model->rows();
    const auto position =
        rows ? static_cast<int>(std::ranges::find(*rows, row) - rows->begin()) : static_cast<int>(row);
    const int column = currentIndex().isValid() ? currentIndex().column() : std::max(columnAt(0), 0);
    if (const QModelIndex index = m_model->index(position, column); index.isValid()) {
        setCurrentIndex(index);
        scrollTo(index);
    }
}

CellLook TableGrid::lookOf(const QModelIndex& index) const
{
    if (!m_decorator) {
        return {.lineAbove = index.row() > 0};
    }
    return m_decorator(m_model->tableRow(index.row()), static_cast<std::size_t>(index.column()), index.row());
}

void TableGrid::copySelection()
{
    const QRect bounds = boundsOf(selectionModel()->selection());
    if (static_cast<std::uint64_t>(bounds.width()) * static_cast<std::uint64_t>(bounds.height()) > mostCellsCopied) {
        QToolTip::showText(mapToGlobal(rect().center()),
                           tr("Up to %1 cells can be copied. Use Export for more.").arg(formatCount(mostCellsCopied)));
        return;
    }
    std::vector<Row> rows;
    for (int position = bounds.top(); position <= bounds.bottom(); ++position) {
        rows.push_back(m_model->tableRow(position));
    }
    Table cells;
    const QItemSelection selection = selectionModel()->selection();
    for (int place = 0; place < m_model->columnCount(); ++place) {
        const int column = horizontalHeader()->logicalIndex(place);
        const auto holdsIt = [column](const QItemSelectionRange& range) {
            return range.left() <= column && column <= range.right();
        };
        if (!isColumnHidden(column) && std::ranges::any_of(selection, holdsIt)) {
            cells.addColumn({}, table().column(static_cast<std::size_t>(column)).gathered(rows));
        }
    }
    if (cells.rowCount() > 0) {
        const QString text = toQString(tableAsText(cells, {.delimiter = '\t', .header = false}));
        QGuiApplication::clipboard()->setText(text.chopped(1)); // Without the last line break.
    }
}

void TableGrid::scrollTo(const QModelIndex& index, ScrollHint hint)
{
    QScrollBar* across = horizontalScrollBar();
    const int before = across->value();
    QTableView::scrollTo(index, hint);
    if (m_frozenWidth > 0 && index.isValid()) {
        const int left = horizontalHeader()->sectionPosition(index.column());
        across->setValue(left < m_frozenWidth ? before : std::min(across->value(), left - m_frozenWidth));
    }
}

void TableGrid::updateGeometries()
{
    QTableView::updateGeometries();
    emit laidOut();
}

void TableGrid::currentChanged(const QModelIndex& current, const QModelIndex& previous)
{
    QTableView::currentChanged(current, previous);
    if (current.row() != previous.row()) {
        emit currentRowChanged(currentRow());
    }
}

void TableGrid::keyPressEvent(QKeyEvent* event)
{
    if (event->matches(QKeySequence::Copy)) {
        copySelection();
    } else {
        QTableView::keyPressEvent(event);
    }
}

void TableGrid::paintEvent(QPaintEvent* event)
{
    QTableView::paintEvent(event);
    if (m_model->rowCount() == 0) {
        QPainter painter(viewport());
        painter.setPen(color(Tone::Muted));
        painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap, m_emptyText);
    }
}

int TableGrid::sizeHintForColumn(int column) const
{
    // The budget keeps a table of thousands of columns quick to show.
    const int rows = std::min(m_model->rowCount(), std::clamp(2000 / std::max(m_model->columnCount(), 1), 2, 100));
    const QFontMetrics metrics = fontMetrics();
    const QFontMetrics boldMetrics(scaledFont(1, QFont::DemiBold));
    int widest = 0;
    for (int row = 0; row < rows; ++row) {
        // The last row holds the widest of a running number.
        const QModelIndex index = m_model->index(row + 1 == rows ? m_model->rowCount() - 1 : row, column);
        widest = std::max(widest, (rows == m_model->rowCount() && lookOf(index).bold ? boldMetrics : metrics)
                                      .horizontalAdvance(oneLine(m_model->cell(index))));
    }
    return widest + 2 * cellPadding() + space(1.5);
}

} // namespace onefold::ui
