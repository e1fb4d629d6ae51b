#include "ui/review/records_view.h"

#include "ui/review/large_group.h"
#include "ui/widgets/controls.h"

#include <QApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QScopedValueRollback>

namespace onefold::ui {
namespace {

constexpr std::size_t mostSideBySide = 4;

RecordPair leastAlike(const ItemDetail& detail)
{
    const std::vector<Row>& records = detail.survivor.records;
    return detail.assessment.leastAlike ? detail.assessment.leastAlike->pair() : RecordPair{records[0], records[1]};
}

} // namespace

RecordsView::RecordsView()
    : m_sheet(named(new FieldSheet, "fieldSheet", tr("The records, side by side"))),
      m_grid(new LargeGroup(m_shown, m_marked))
{
    addWidget(m_sheet);
    addWidget(m_grid);
    setFocusProxy(m_sheet);
    for (QTableView* view : std::initializer_list<QTableView*>{m_sheet, &m_grid->grid()}) {
        view->installEventFilter(this);
        connect(view, &QTableView::doubleClicked, this, &RecordsView::activate);
        connect(view, &QTableView::clicked, this, [this] {
            if (QGuiApplication::keyboardModifiers() == Qt::ControlModifier) {
                toggleMark();
            }
        });
    }
    connect(m_sheet->horizontalHeader(), &QHeaderView::sectionClicked, this, [this](int section) {
        if (section > 0) {
            m_sheet->setCursorTo(m_sheet->cursorRow(), static_cast<std::size_t>(section - 1));
            toggleMark();
        }
    });
    connect(m_sheet, &FieldSheet::foldClicked, this, &RecordsView::toggleFold);
    connect(m_sheet, &FieldSheet::cursorMoved, this, &RecordsView::followCursor);
    connect(m_grid, &LargeGroup::cursorMoved, this, &RecordsView::followCursor);
    connect(m_grid, &LargeGroup::survivorActivated, this, &RecordsView::typingRequested);
}

bool RecordsView::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key == Qt::Key_Space) {
        toggleMark();
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        activate();
    }
    return key == Qt::Key_Space || key == Qt::Key_Return || key == Qt::Key_Enter;
}

void RecordsView::activate()
{
    if (currentRecord() == noRow) {
        emit typingRequested();
    } else {
        emit valuePicked();
    }
}

void RecordsView::followCursor()
{
    if (!m_isFilling && m_shown) {
        m_hasCursorMoved = true;
        emit pairChanged();
    }
}

bool RecordsView::isGrid() const
{
    return m_shown && m_shown->records().size() > mostSideBySide;
}

void RecordsView::showRecords(std::optional<ShownRecords> shown)
{
    const auto sorted = [](const ShownRecords& some) { return std::set(some.records().begin(), some.records().end()); };
    const bool isSame =
        m_shown && shown && &shown->review() == &m_shown->review() && sorted(*shown) == sorted(*m_shown);
    Row record = currentRecord();
    const std::size_t field = isSame ? currentField() : ShownRecords::noField;
    m_shown = std::move(shown);
    if (!isSame) {
        m_marked.clear();
        m_hasCursorMoved = false;
    }
    if (m_shown && !isSame) {
        // On the record that is most likely to be taken out.
        const std::vector<std::vector<Row>>& parts = m_shown->detail().assessment.parts;
        const auto [one, other] = leastAlike(m_shown->detail());
        record = isGrid()                              ? noRow
                 : !parts.empty()                      ? parts.back().back()
                 : other == m_shown->records().front() ? one
                                                       : other;
    }
    fill(!isSame, record, field);
    if (m_shown) {
        emit pairChanged();
    }
}

void RecordsView::fill(bool isNew, Row record, std::size_t field)
{
    const QScopedValueRollback filling(m_isFilling, true);
    const bool hadFocus = isAncestorOf(QApplication::focusWidget());
    ShownRecords::Sheet sheet = m_shown && !isGrid() ? m_shown->sheet(m_marked, m_isUnfolded) : ShownRecords::Sheet();
    m_sheetFields = std::move(sheet.fields);
    m_sheet->setRows(sheet.titles, std::move(sheet.rows));
    setCurrentWidget(isGrid() ? static_cast<QWidget*>(m_grid) : m_sheet);
    setFocusProxy(currentWidget());
    if (isGrid()) {
        m_grid->fill(isNew);
        m_grid->setCursorTo(record, field);
    } else if (m_shown) {
        // Each section begins with its heading, so the first value is in the second row.
        const auto row = std::ranges::find(m_sheetFields, field);
        const bool isShown = field != ShownRecords::noField && row != m_sheetFields.end();
        const std::vector<Row>& records = m_shown->records();
        m_sheet->setCursorTo(isShown ? static_cast<std::size_t>(row - m_sheetFields.begin()) : 1,
                             static_cast<std::size_t>(std::ranges::find(records, record) - records.begin()));
        if (isNew) {
            m_sheet->scrollToTop();
        }
    }
    if (hadFocus) {
        setFocus();
    }
}

void RecordsView::toggleFold()
{
    m_isUnfolded = !m_isUnfolded;
    fill(false, currentRecord(), currentField());
}

void RecordsView::toggleMark()
{
    const Row record = currentRecord();
    if (record == noRow) {
        return;
    }
    if (m_marked.erase(record) == 0) {
        m_marked.insert(record);
    }
    if (isGrid()) {
        m_grid->grid().viewport()->update();
    } else {
        fill(false, record, currentField());
    }
    emit pairChanged();
}

std::vector<Row> RecordsView::chosenRecords() const
{
    std::set<Row> chosen = m_marked;
    if (chosen.empty()) {
        const std::vector<Row> selected = isGrid() ? m_grid->selectedRecords() : std::vector{currentRecord()};
        chosen.insert(selected.begin(), selected.end());
    }
    chosen.erase(noRow);
    return {chosen.begin(), chosen.end()};
}

Row RecordsView::currentRecord() const
{
    if (isGrid()) {
        return m_grid->cursorRecord();
    }
    const std::size_t place = m_sheet->cursorPlace();
    return m_shown && place < m_shown->records().size() ? m_shown->records()[place] : noRow;
}

std::size_t RecordsView::currentField() const
{
    if (isGrid()) {
        return m_grid->cursorField();
    }
    return m_sheetFields.empty() ? ShownRecords::noField : m_sheetFields[m_sheet->cursorRow()];
}

std::optional<std::size_t> RecordsView::currentColumn() const
{
    return m_shown ? m_shown->columnOf(currentField(), currentRecord()) : std::nullopt;
}

QAbstractItemView& RecordsView::view() const
{
    return isGrid() ? static_cast<QAbstractItemView&>(m_grid->grid()) : *m_sheet;
}

RecordPair RecordsView::pair() const
{
    if (m_marked.size() == 2) {
        return {*m_marked.begin(), *m_marked.rbegin()};
    }
    const Row record = currentRecord();
    const Row master = m_shown->records().front();
    const bool isOther = m_hasCursorMoved && record != noRow && record != master;
    return isOther ? RecordPair{std::min(master, record), std::max(master, record)} : leastAlike(m_shown->detail());
}

} // namespace onefold::ui
