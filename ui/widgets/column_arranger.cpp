#include "ui/widgets/column_arranger.h"

#include "core/consolidate/choices.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/frozen_columns.h"
#include "ui/widgets/table_grid.h"
#include "ui/widgets/text.h"

#include <QHeaderView>
#include <QListWidget>
#include <QMenu>
#include <QScopedValueRollback>
#include <QTimer>
#include <QWidgetAction>

#include <numeric>
#include <unordered_map>
#include <unordered_set>

namespace onefold::ui {
namespace {

std::vector<int> columnsInOrder(std::span<const std::string> names, std::span<const std::string> order)
{
    std::unordered_map<std::string_view, std::size_t> places;
    for (const std::string& name : order) {
        places.emplace(name, places.size());
    }
    std::vector<int> columns(names.size());
    std::iota(columns.begin(), columns.end(), 0);
    std::ranges::stable_sort(columns, {}, [&](int column) {
        const std::string& name = names[static_cast<std::size_t>(column)];
        const auto found = places.find(name);
        return found != places.end() ? found->second : places.size() + (isAddedColumn(name) ? 1 : 0);
    });
    return columns;
}

} // namespace

ColumnArranger::ColumnArranger(TableGrid& grid) : QObject(&grid), m_grid(grid), m_menu(new QMenu(tr("Columns"), &grid))
{
    m_menu->setIcon(icon("table"));
    addActions();
    addTickList();
    grid.addAction(m_menu->menuAction());
    QHeaderView* header = grid.horizontalHeader();
    header->setSectionsMovable(true);
    header->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(header, &QWidget::customContextMenuRequested, this,
            [=, this](QPoint position) { openMenuOn(header, position); });
    connect(header, &QHeaderView::sectionMoved, this, [this] {
        if (!m_isApplying) {
            readOrder();
        }
    });
    connect(&grid, &TableGrid::tableChanged, this, &ColumnArranger::apply);
    connect(this, &ColumnArranger::edited, this, &ColumnArranger::apply);
    // The menu hides before its action is triggered.
    connect(m_menu, &QMenu::aboutToHide, this, [this] { QTimer::singleShot(0, this, [this] { m_clicked = -1; }); });
}

void ColumnArranger::addActions()
{
    const auto add = [this](const char* name, const QString& text, auto act) {
        QAction* action = m_menu->addAction(text, this, [this, act] {
            if (m_grid.table().columnCount() > 0) {
                act();
            }
        });
        action->setObjectName(QLatin1String(name));
        return action;
    };
    add("hideColumn", tr("&Hide This Column"), [this] { setHidden(chosenColumn(), true); });
    add("moveColumnLeft", tr("Move It &Left"), [this] { moveBy(-1); });
    add("moveColumnRight", tr("Move It &Right"), [this] { moveBy(1); });
    QAction* freeze = add("freezeColumns", tr("&Freeze Up to Here"), [this] {
        m_layout.lastFrozen = m_layout.lastFrozen == nameOf(chosenColumn()) ? std::string() : nameOf(chosenColumn());
        emit edited();
    });
    freeze->setCheckable(true);
    QAction* reset = add("resetColumns", tr("Show &All, as in the Table"), [this] {
        m_layout = {};
        emit edited();
    });
    connect(m_menu, &QMenu::aboutToShow, this, [=, this] {
        freeze->setChecked(m_grid.table().columnCount() > 0 && m_layout.lastFrozen == nameOf(chosenColumn()));
        reset->setEnabled(m_layout != ColumnLayout());
    });
}

void ColumnArranger::addTickList()
{
    auto* list = named(new QListWidget, "shownColumns", tr("Columns to show"));
    list->setFrameShape(QFrame::NoFrame);
    auto* holder = new QWidgetAction(m_menu);
    holder->setDefaultWidget(list);
    m_menu->addSeparator();
    m_menu->addAction(holder);
    connect(m_menu, &QMenu::aboutToShow, this, [=, this] {
        list->clear();
        for (int place = 0; place < m_grid.horizontalHeader()->count(); ++place) {
            const int column = m_grid.horizontalHeader()->logicalIndex(place);
            auto* item = new QListWidgetItem(oneLine(nameOf(column)));
            item->setData(Qt::UserRole, column);
            item->setCheckState(m_grid.isColumnHidden(column) ? Qt::Unchecked : Qt::Checked);
            list->addItem(item);
        }
    });
    connect(list, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        if (const int column = item->data(Qt::UserRole).toInt(); column < m_grid.horizontalHeader()->count()) {
            setHidden(column, item->checkState() != Qt::Checked);
        }
    });
}

void ColumnArranger::setLayout(ColumnLayout layout)
{
    if (layout != m_layout) {
        m_layout = std::move(layout);
        apply();
    }
}

void ColumnArranger::openMenuOn(const QHeaderView* header, QPoint position)
{
    m_clicked = header->logicalIndexAt(position);
    m_menu->popup(header->mapToGlobal(position));
}

int ColumnArranger::chosenColumn() const
{
    const bool wasClicked = m_clicked >= 0 && m_clicked < m_grid.horizontalHeader()->count();
    return wasClicked                        ? m_clicked
           : m_grid.currentIndex().isValid() ? m_grid.currentIndex().column()
                                             : std::max(m_grid.columnAt(0), 0);
}

const std::string& ColumnArranger::nameOf(int column) const
{
    return m_grid.table().names().at(static_cast<std::size_t>(column));
}

void ColumnArranger::setHidden(int column, bool isHidden)
{
    std::erase(m_layout.hidden, nameOf(column));
    if (isHidden) {
        m_layout.hidden.push_back(nameOf(column));
    }
    emit edited();
}

void ColumnArranger::moveBy(int step)
{
    QHeaderView* header = m_grid.horizontalHeader();
    const int from = header->visualIndex(chosenColumn());
    for (int to = from + step; to >= 0 && to < header->count(); to += step) {
        if (!header->isSectionHidden(header->logicalIndex(to))) {
            header->moveSection(from, to);
            return;
        }
    }
}

void ColumnArranger::readOrder()
{
    m_layout.order.clear();
    for (int place = 0; place < m_grid.horizontalHeader()->count(); ++place) {
        m_layout.order.push_back(nameOf(m_grid.horizontalHeader()->logicalIndex(place)));
    }
    emit edited();
}

void ColumnArranger::apply()
{
    const QScopedValueRollback applying(m_isApplying, true);
    QHeaderView* header = m_grid.horizontalHeader();
    const std::vector<std::string>& names = m_grid.table().names();
    const std::unordered_set<std::string_view> hidden(m_layout.hidden.begin(), m_layout.hidden.end());
    int place = 0;
    int frozenCount = 0;
    for (const int column : columnsInOrder(names, m_layout.order)) {
        header->moveSection(header->visualIndex(column), place++);
        header->setSectionHidden(column, hidden.contains(nameOf(column)));
        frozenCount = !m_layout.lastFrozen.empty() && nameOf(column) == m_layout.lastFrozen ? place : frozenCount;
    }
    // Made only when wanted, since a view keeps a few bytes for every row.
    if (frozenCount > 0 && m_frozen == nullptr) {
        m_frozen = new FrozenColumns(m_grid);
        const QHeaderView* above = m_frozen->horizontalHeader();
        connect(above, &QWidget::customContextMenuRequested, this,
                [=, this](QPoint position) { openMenuOn(above, position); });
    }
    if (m_frozen != nullptr) {
        m_frozen->freeze(frozenCount);
    }
}

} // namespace onefold::ui
