#include "ui/tables/row_browser.h"

#include "ui/shell/workspace.h"
#include "ui/tables/filter_bar.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text.h"

#include <QAction>
#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QScrollBar>
#include <QToolButton>

namespace onefold::ui {

RowBrowser::RowBrowser(Workspace& workspace)
    : m_memory(workspace.shared<GridMemory>()), m_chooser(workspace, tr("Choosing rows")),
      m_search(named(new QLineEdit, "search", tr("Search all columns"))),
      m_count(named(makeMutedLabel(), "shownCount")), m_filters(new FilterBar),
      m_grid(named(new TableGrid(tr("Rows of the table")), "rows")), m_arranger(new ColumnArranger(*m_grid))
{
    arrange();
    QHeaderView* header = m_grid->horizontalHeader();
    header->setSortIndicatorShown(true);
    disconnect(header, &QHeaderView::sectionPressed, m_grid, nullptr); // A click sorts, and selects nothing.
    connect(header, &QHeaderView::sectionClicked, this, &RowBrowser::sortBy);
    connect(m_search, &QLineEdit::textChanged, this, &RowBrowser::refresh);
    connect(m_filters, &FilterBar::changed, this, &RowBrowser::save);
    connect(m_filters, &FilterBar::changed, this, &RowBrowser::refresh);
    connect(m_arranger, &ColumnArranger::edited, this, &RowBrowser::save);
    connect(m_arranger, &ColumnArranger::edited, this, &RowBrowser::showHiddenCount);
    connect(m_grid, &TableGrid::tableChanged, this, &RowBrowser::showHiddenCount);
    connect(m_grid->selectionModel(), &QItemSelectionModel::currentColumnChanged, this,
            [this](const QModelIndex& cell) {
                if (cell.isValid()) {
                    m_column = static_cast<std::size_t>(cell.column());
                    emit currentColumnChanged();
                }
            });
}

void RowBrowser::arrange()
{
    m_search->setPlaceholderText(tr("Search"));
    m_search->setClearButtonEnabled(true);
    m_search->addAction(icon("search", Tone::Muted), QLineEdit::LeadingPosition);
    m_search->setMaximumWidth(space(50));
    addAction(tr("Search the rows"), QKeySequence::Find, this, [this] { m_search->setFocus(Qt::ShortcutFocusReason); });
    QAction* filter = addAction(icon("filter"), tr("Filter by this column"), Qt::CTRL | Qt::Key_L, this,
                                [this] { addFilter({.column = m_column}); });
    filter->setObjectName("addFilter");
    m_grid->addAction(filter);
    m_grid->addAction(tr("Sort by this column"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, this,
                      [this] { sortBy(static_cast<int>(m_column)); });

    m_columns = named(makeToolButton(m_arranger->menu()->menuAction()), "columns", tr("Columns"));
    m_bar = makeRow({nullptr, m_count, m_search, makeToolButton(filter), m_columns});
    m_bar->setContentsMargins(space(1), space(1.5), space(2), space(1.5));
    QBoxLayout* column = makeColumn({makePanel(m_bar), m_filters, makeDivider(), m_grid}, 0, 0);
    column->setStretchFactor(m_grid, 1);
    setLayout(column);
}

void RowBrowser::addToBar(QWidget* widget)
{
    m_bar->insertWidget(0, widget);
}

void RowBrowser::setTable(Table table, TableGrid::Decorator decorator)
{
    const bool keepsColumn = m_column < std::min(table.columnCount(), m_table.columnCount()) &&
                             table.names()[m_column] == m_table.names()[m_column];
    m_column = keepsColumn ? m_column : 0;
    m_isRecalled = m_isRecalled && table.names() == m_table.names();
    m_table = std::move(table);
    m_decorator = std::move(decorator);
    if (!m_isRecalled) {
        recall();
    }
    refresh();
    emit currentColumnChanged();
}

void RowBrowser::remember(const std::string& key)
{
    if (ProjectValue<GridChoice>* choice = &m_memory.of(key); choice != m_choice) {
        m_choice = choice;
        m_isRecalled = false;
        const QSignalBlocker quiet(m_search);
        m_search->clear();
    }
}

void RowBrowser::recall()
{
    const GridChoice choice = m_choice != nullptr ? m_choice->get() : GridChoice();
    const std::vector<std::string>& names = m_table.names();
    const auto indexOf = [&](const std::string& name) {
        const auto found = std::ranges::find(names, name);
        return name.empty() || found == names.end() ? std::nullopt
                                                    : std::optional(static_cast<std::size_t>(found - names.begin()));
    };
    std::vector<RowFilter> filters;
    for (const auto& [name, filter] : choice.filters) {
        if (const std::optional<std::size_t> column = indexOf(name)) {
            filters.push_back({*column, filter.test, filter.text});
        }
    }
    m_filters->reset(names, std::move(filters));
    m_sortColumn = indexOf(choice.sortBy);
    m_descending = choice.descending;
    m_arranger->setLayout(choice.columns);
    m_isRecalled = true;
}

void RowBrowser::save()
{
    if (m_choice == nullptr || !m_isRecalled) {
        return;
    }
    GridChoice choice{
        m_arranger->layout(), {}, m_sortColumn ? m_table.names()[*m_sortColumn] : std::string(), m_descending};
    for (const RowFilter& filter : m_filters->filters()) {
        choice.filters.emplace_back(m_table.names()[filter.column], RowFilter{0, filter.test, filter.text});
    }
    m_choice->setWithoutUndo(std::move(choice));
}

void RowBrowser::showHiddenCount()
{
    const int count = m_grid->horizontalHeader()->hiddenSectionCount();
    m_columns->setToolButtonStyle(count > 0 ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
    m_columns->setText(tr("%1 hidden").arg(count));
}

void RowBrowser::addFilter(const RowFilter& filter)
{
    if (filter.column < m_table.columnCount()) {
        m_filters->add(filter);
    }
}

RowView RowBrowser::view() const
{
    return {m_search->text().trimmed().toStdString(), m_filters->filters(), m_sortColumn, m_sortColumn && m_descending};
}

void RowBrowser::sortBy(int column)
{
    m_column = static_cast<std::size_t>(column);
    if (m_column >= m_table.columnCount()) {
        return;
    }
    const bool again = m_sortColumn == m_column;
    m_sortColumn = again && m_descending ? std::nullopt : std::optional(m_column);
    m_descending = again && !m_descending;
    save();
    refresh();
    emit currentColumnChanged();
}

void RowBrowser::refresh()
{
    if (view() == RowView()) {
        m_chooser.cancel();
        showRows(nullptr);
    } else {
        m_chooser.start(
            [table = m_table, wanted = view()](Progress& progress) { return viewRows(table, wanted, progress); },
            [this](std::vector<Row> rows) { showRows(std::make_shared<std::vector<Row>>(std::move(rows))); });
    }
    emit changed();
}

void RowBrowser::showRows(RowList rows)
{
    const bool isNarrowed = rows && rows->size() < m_table.rowCount();
    m_count->setText(isNarrowed ? tr("%1 of %2").arg(formatCount(rows->size()), formatCount(m_table.rowCount()))
                                : QString());
    m_grid->setEmptyText(isNarrowed ? tr("No row passes the search and the filters.") : QString());
    const int left = m_grid->horizontalScrollBar()->value();
    const bool hasSameColumns = m_grid->table().names() == m_table.names();
    m_grid->setTable(m_table, std::move(rows), m_decorator);
    m_grid->horizontalHeader()->setSortIndicator(m_sortColumn ? static_cast<int>(*m_sortColumn) : -1,
                                                 m_descending ? Qt::DescendingOrder : Qt::AscendingOrder);
    m_grid->scrollToTop();
    m_grid->horizontalScrollBar()->setValue(hasSameColumns ? left : 0);
}

} // namespace onefold::ui
