#include "ui/review/large_group.h"

#include "core/workflow/tables/row_view.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QScrollBar>

#include <map>
#include <numeric>

namespace onefold::ui {

LargeGroup::LargeGroup(const std::optional<ShownRecords>& shown, const std::set<Row>& marked)
    : m_shown(shown), m_marked(marked), m_records(named(new TableGrid(tr("The records")), "groupGrid")),
      m_survivor(named(new TableGrid(tr("The surviving record")), "survivor"))
{
    setLayout(makeColumn({m_records, m_survivor}, 0, 0));
    setFocusProxy(m_records);
    m_records->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_records->horizontalHeader()->setSectionsClickable(true);
    m_records->horizontalHeader()->setSortIndicatorShown(true);
    m_survivor->horizontalHeader()->hide();
    m_survivor->setFocusPolicy(Qt::NoFocus);
    m_survivor->setSelectionMode(QAbstractItemView::NoSelection);
    m_survivor->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    for (const auto& [grid, other] : {std::pair(m_records, m_survivor), std::pair(m_survivor, m_records)}) {
        grid->verticalHeader()->hide();
        grid->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn); // So that both scroll equally far.
        connect(grid->horizontalScrollBar(), &QScrollBar::valueChanged, other->horizontalScrollBar(),
                &QScrollBar::setValue);
    }
    m_survivor->setFixedHeight(m_records->verticalHeader()->defaultSectionSize() +
                               m_survivor->horizontalScrollBar()->sizeHint().height());
    connect(m_records->horizontalHeader(), &QHeaderView::sectionResized, this,
            [this](int column, int, int width) { m_survivor->setColumnWidth(column, width); });
    connect(m_records->horizontalHeader(), &QHeaderView::sectionClicked, this, &LargeGroup::sortBy);
    connect(m_records->selectionModel(), &QItemSelectionModel::currentChanged, this, &LargeGroup::cursorMoved);
    connect(m_survivor, &TableGrid::doubleClicked, this, [this](const QModelIndex& index) {
        m_records->setCurrentIndex(m_records->currentIndex().siblingAtColumn(index.column()));
        emit survivorActivated();
    });
}

void LargeGroup::fill(bool isNew)
{
    const QPoint scrolled(m_records->horizontalScrollBar()->value(), m_records->verticalScrollBar()->value());
    if (isNew) {
        m_sortColumn = 0;
        m_isDescending = false;
        // Emptied first, so that the columns are fitted to these records.
        m_records->setTable({});
    }
    findParts();
    const std::vector<Row>& records = m_shown->records();
    Column labels;
    for (std::size_t place = 0; place < records.size(); ++place) {
        labels.append((place == 0 ? tr("1 master") : formatCount(place + 1)).toStdString());
    }
    Table table;
    Table survivor;
    table.addColumn(tr("Record").toStdString(), std::move(labels));
    survivor.addColumn("", Column{tr("Survivor").toStdString()});
    m_fields.clear();
    std::ranges::transform(m_shown->fields(), std::back_inserter(m_fields), &PlacedField::field);
    const RecordLayout& layout = m_shown->layout();
    // Across a wide grid, all that identifies must be in view at once, whether it differs or not.
    std::ranges::sort(m_fields, {}, [&](std::size_t field) {
        return std::tuple(m_shown->detail().agreements[field] == Agreement::Empty, !layout.fields()[field].identifies,
                          field);
    });
    for (const std::size_t field : m_fields) {
        const LaidField& laid = layout.fields()[field];
        table.addColumn(laid.label, Column::generate(records.size(), [&](Row place, std::string& text) {
                            text = layout.valueOf(laid, records[place]);
                        }));
        survivor.addColumn("", Column{m_shown->survivorCell(field).text});
    }
    m_records->setTable(table, order(table), std::bind_front(&LargeGroup::lookOf, this));
    m_survivor->setTable(survivor, RowList(), [this](Row, std::size_t column, int) {
        const SheetCell cell =
            column == 0 ? SheetCell{.fill = Tone::Band} : m_shown->survivorCell(m_fields[column - 1]);
        return CellLook{.fill = cell.fill, .bold = column == 0, .lineAbove = true, .toolTip = cell.note};
    });
    if (isNew) {
        useSpareWidth();
    }
    m_survivor->setVisible(m_shown->showsSurvivor());
    m_records->setHorizontalScrollBarPolicy(m_shown->showsSurvivor() ? Qt::ScrollBarAlwaysOff : Qt::ScrollBarAsNeeded);
    for (int column = 0; column <= std::ssize(m_fields); ++column) {
        m_survivor->setColumnWidth(column, m_records->columnWidth(column));
    }
    m_records->horizontalHeader()->setSortIndicator(m_sortColumn,
                                                    m_isDescending ? Qt::DescendingOrder : Qt::AscendingOrder);
    m_records->doItemsLayout();
    m_records->horizontalScrollBar()->setValue(isNew ? 0 : scrolled.x());
    m_records->verticalScrollBar()->setValue(isNew ? 0 : scrolled.y());
}

/// A grid starts its columns narrow enough for many, which would cut a few long values off beside empty space.
void LargeGroup::useSpareWidth()
{
    int spare = parentWidget()->width() - m_records->horizontalHeader()->length() - space(4);
    for (int column = 1; spare > 0 && column <= std::ssize(m_fields); ++column) {
        const int width = m_records->columnWidth(column);
        const int wanted = static_cast<QAbstractItemView*>(m_records)->sizeHintForColumn(column);
        const int added = std::clamp(wanted - width, 0, spare);
        m_records->setColumnWidth(column, width + added);
        spare -= added;
    }
}

void LargeGroup::findParts()
{
    std::map<Row, std::size_t> byRecord;
    for (std::size_t part = 0; const std::vector<Row>& records : m_shown->detail().assessment.parts) {
        std::ranges::for_each(records, [&](Row record) { byRecord[record] = part; });
        ++part;
    }
    m_parts.clear();
    std::ranges::for_each(m_shown->records(), [&](Row record) { m_parts.push_back(byRecord[record]); });
}

std::vector<Row> LargeGroup::order(const Table& table) const
{
    if (m_sortColumn > 0) {
        Progress unwatched;
        return viewRows(table, {.sortColumn = static_cast<std::size_t>(m_sortColumn), .descending = m_isDescending},
                        unwatched);
    }
    std::vector<Row> places(table.rowCount());
    std::iota(places.begin(), places.end(), Row{0});
    std::ranges::stable_sort(places, {}, [this](Row place) { return m_parts[place]; });
    return places;
}

void LargeGroup::sortBy(int column)
{
    m_isDescending = column > 0 && column == m_sortColumn && !m_isDescending;
    m_sortColumn = column;
    fill(false);
    m_records->setCurrentIndex(m_records->model()->index(0, column));
}

CellLook LargeGroup::lookOf(Row place, std::size_t column, int position) const
{
    const Row record = m_shown->records()[place];
    const Row above = m_records->tableModel().tableRow(std::max(position - 1, 0));
    CellLook look{.lineAbove = m_sortColumn == 0 && m_parts[above] != m_parts[place]};
    if (m_marked.contains(record) || m_parts[place] % 2 == 1) {
        look.fill = m_marked.contains(record) ? Tone::AccentFill : Tone::Band;
    }
    if (column == 0) {
        look.bold = m_marked.contains(record);
        look.text = look.bold ? Tone::Accent : Tone::Muted;
    } else if (m_sortColumn == 0) {
        // Against the first of its part, which in turn is set against the first of all.
        const auto leader = static_cast<Row>(std::ranges::find(m_parts, m_parts[place]) - m_parts.begin());
        const Row other = leader == place ? m_records->tableModel().tableRow(0) : leader;
        look.marks = m_shown->valueCell(m_fields[column - 1], record, m_shown->records()[other]).marks;
    } else {
        look.marks = m_shown->valueCell(m_fields[column - 1], record, m_shown->records()[above]).marks;
    }
    return look;
}

void LargeGroup::setCursorTo(Row record, std::size_t field)
{
    const std::vector<Row>& order = *m_records->tableModel().rows();
    const auto position = std::ranges::find(order, record, [this](Row place) { return m_shown->records()[place]; });
    const auto column = std::ranges::find(m_fields, field);
    m_records->setCurrentIndex(
        m_records->model()->index(position == order.end() ? 0 : static_cast<int>(position - order.begin()),
                                  column == m_fields.end() ? 0 : static_cast<int>(column - m_fields.begin()) + 1));
}

Row LargeGroup::cursorRecord() const
{
    const Row place = m_records->currentRow();
    return place < m_shown->records().size() ? m_shown->records()[place] : noRow;
}

std::size_t LargeGroup::cursorField() const
{
    const int column = m_records->currentIndex().column();
    return column > 0 ? m_fields[static_cast<std::size_t>(column - 1)] : ShownRecords::noField;
}

std::vector<Row> LargeGroup::selectedRecords() const
{
    std::vector<Row> records;
    for (const QItemSelectionRange& range : m_records->selectionModel()->selection()) {
        for (int position = range.top(); position <= range.bottom(); ++position) {
            records.push_back(m_shown->records()[m_records->tableModel().tableRow(position)]);
        }
    }
    return records;
}

} // namespace onefold::ui
