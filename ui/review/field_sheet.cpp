#include "ui/review/field_sheet.h"

#include "ui/widgets/text.h"

#include <QHeaderView>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QTextLayout>

namespace onefold::ui {
namespace {

/// Several screens of text; laying out more would be felt at each key.
constexpr std::size_t mostBytesShown = 8000;

QMargins padding()
{
    return {space(3), space(0.9), space(1.5), space(0.9)};
}

/// A cell's text and note, wrapped to a width.
class WrappedCell {
public:
    WrappedCell(const SheetCell& cell, int width)
    {
        const std::string_view shown = std::string_view(cell.text).substr(0, mostBytesShown);
        const auto lengthTo = [&](std::size_t end) { return static_cast<int>(toQString(shown.substr(0, end)).size()); };
        QString text = toQString(shown).replace(u'\n', QChar::LineSeparator).replace(u'\r', u' ').replace(u'\t', u' ');
        text += shown.size() < cell.text.size() ? QStringLiteral("…") : QString();
        QList<QTextLayout::FormatRange> formats;
        for (const ByteRange& mark : cell.marks) {
            formats.append({lengthTo(mark.begin), lengthTo(mark.end) - lengthTo(mark.begin), markFormat()});
        }
        if (!cell.note.isEmpty()) {
            QTextCharFormat quiet;
            quiet.setForeground(color(cell.noteTone));
            quiet.setFont(scaledFont(0.88));
            text += text.isEmpty() ? QString() : QStringLiteral("  ");
            formats.append({static_cast<int>(text.size()), static_cast<int>(cell.note.size()), quiet});
            text += QString(cell.note).replace(u' ', QChar::Nbsp);
        }
        QTextOption wrapping;
        wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        m_layout.setText(text);
        m_layout.setTextOption(wrapping);
        m_layout.setFormats(formats);
        m_layout.beginLayout();
        for (QTextLine line = m_layout.createLine(); line.isValid(); line = m_layout.createLine()) {
            line.setLineWidth(width - padding().left() - padding().right());
            line.setPosition({0, m_height});
            m_height += line.height();
        }
        m_layout.endLayout();
    }

    int height() const { return qCeil(m_height) + padding().top() + padding().bottom(); }
    void paint(QPainter& painter, const QRect& rect) const { m_layout.draw(&painter, (rect - padding()).topLeft()); }

private:
    QTextLayout m_layout;
    double m_height = 0;
};

SheetCell cellAt(const SheetRow& row, int column)
{
    return column == 0 ? SheetCell{.text = row.label.toStdString(), .tone = Tone::Muted}
                       : row.cells.at(static_cast<std::size_t>(column - 1));
}

class SheetDelegate : public QStyledItemDelegate {
public:
    explicit SheetDelegate(FieldSheet& sheet) : QStyledItemDelegate(&sheet), m_sheet(sheet) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const SheetRow& row = m_sheet.rows().at(static_cast<std::size_t>(index.row()));
        const QRect& rect = option.rect;
        painter->save();
        if (row.cells.empty()) {
            painter->setFont(scaledFont(0.92, row.isFold ? QFont::Normal : QFont::DemiBold));
            painter->setPen(color(row.isFold ? Tone::Accent : Tone::Text));
            painter->drawText(rect - padding(), Qt::AlignBottom | Qt::TextSingleLine, row.label);
        } else {
            const SheetCell cell = cellAt(row, index.column());
            painter->fillRect(rect, color(cell.fill.value_or(Tone::Surface)));
            painter->fillRect(QRect(rect.topLeft(), rect.topRight()), color(Tone::Line));
            painter->setPen(color(cell.tone));
            WrappedCell(cell, rect.width()).paint(*painter, rect);
        }
        if (option.state.testFlag(QStyle::State_HasFocus)) {
            painter->setPen(color(Tone::Accent));
            painter->drawRect(QRectF(rect).adjusted(0.5, 0.5, -0.5, -0.5));
        }
        painter->restore();
    }

private:
    const FieldSheet& m_sheet;
};

class SheetHeader : public QHeaderView {
public:
    SheetHeader() : QHeaderView(Qt::Horizontal)
    {
        setSectionResizeMode(Fixed);
        setSectionsClickable(true);
        setFixedHeight(space(7));
    }

protected:
    void paintSection(QPainter* painter, const QRect& rect, int section) const override
    {
        painter->fillRect(rect, color(Tone::Window));
        painter->fillRect(QRect(rect.bottomLeft(), rect.bottomRight()), color(Tone::Line));
        painter->setFont(scaledFont(1, QFont::DemiBold));
        painter->setPen(color(Tone::Text));
        const std::string title = model()->headerData(section, Qt::Horizontal).toString().toStdString();
        paintMarkedText(*painter, rect - padding(), title, {});
    }
};

} // namespace

FieldSheet::FieldSheet() : m_model(new QStandardItemModel(this))
{
    setHorizontalHeader(new SheetHeader);
    setModel(m_model);
    setItemDelegate(new SheetDelegate(*this));
    setFrameShape(NoFrame);
    setShowGrid(false);
    setTabKeyNavigation(false);
    setEditTriggers(NoEditTriggers);
    setSelectionMode(NoSelection);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
}

void FieldSheet::setRows(const QStringList& titles, std::vector<SheetRow> rows)
{
    const int scrolled = verticalScrollBar()->value();
    clearSpans();
    m_model->clear();
    m_rows = std::move(rows);
    m_model->setHorizontalHeaderLabels(QStringList{QString()} + titles);
    for (const SheetRow& row : m_rows) {
        // The items are for the keyboard, the clipboard and screen readers. The delegate paints from the rows.
        QList<QStandardItem*> items;
        for (int column = 0; column < m_model->columnCount(); ++column) {
            const bool isValue = column > 0 && !row.cells.empty();
            items << new QStandardItem(isValue ? toQString(cellAt(row, column).text) : row.label);
            items.back()->setEnabled(isValue);
        }
        m_model->appendRow(items);
        if (row.cells.empty()) {
            setSpan(m_model->rowCount() - 1, 0, 1, m_model->columnCount());
        }
    }
    fitSizes();
    updateGeometries();
    verticalScrollBar()->setValue(scrolled);
}

void FieldSheet::setCursorTo(std::size_t row, std::size_t place)
{
    setCurrentIndex(m_model->index(static_cast<int>(row), static_cast<int>(place) + 1));
}

void FieldSheet::fitSizes()
{
    int labelWidth = space(24);
    for (const SheetRow& row : m_rows) {
        const int wanted = fontMetrics().horizontalAdvance(row.label) + padding().left() + padding().right() + space(1);
        labelWidth = row.cells.empty() ? labelWidth : std::max(labelWidth, std::min(wanted, width() / 5));
    }
    const int others = std::max(m_model->columnCount() - 1, 1);
    const int room = viewport()->width() - labelWidth;
    for (int column = 0; column < m_model->columnCount(); ++column) {
        setColumnWidth(column, column == 0 ? labelWidth + room % others : room / others);
    }
    for (int at = 0; const SheetRow& row : m_rows) {
        int height = row.cells.empty() ? space(7.5) : 0;
        for (int column = 0; !row.cells.empty() && column <= others; ++column) {
            height = std::max(height, WrappedCell(cellAt(row, column), columnWidth(column)).height());
        }
        setRowHeight(at++, height);
    }
}

void FieldSheet::currentChanged(const QModelIndex& current, const QModelIndex& previous)
{
    QTableView::currentChanged(current, previous);
    if (current.isValid()) {
        emit cursorMoved();
    }
}

void FieldSheet::mousePressEvent(QMouseEvent* event)
{
    const int row = rowAt(event->pos().y());
    if (row >= 0 && m_rows[static_cast<std::size_t>(row)].isFold) {
        emit foldClicked();
    } else {
        QTableView::mousePressEvent(event);
    }
}

void FieldSheet::resizeEvent(QResizeEvent* event)
{
    QTableView::resizeEvent(event);
    fitSizes();
}

} // namespace onefold::ui
