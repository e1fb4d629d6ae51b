#pragma once

#include "ui/review/shown_records.h"
#include "ui/widgets/table_grid.h"

namespace onefold::ui {

/// A group too large to stand side by side: a record a row, part by part or sorted by a click, above the survivor.
class LargeGroup : public QWidget {
    Q_OBJECT

public:
    /// Both must outlive it.
    LargeGroup(const std::optional<ShownRecords>& shown, const std::set<Row>& marked);

    /// `isNew` forgets the order and the scroll position.
    void fill(bool isNew);
    TableGrid& grid() { return *m_records; }

    void setCursorTo(Row record, std::size_t field);
    Row cursorRecord() const;
    std::size_t cursorField() const;
    std::vector<Row> selectedRecords() const;

signals:
    void cursorMoved();
    void survivorActivated();

private:
    void sortBy(int column);
    void useSpareWidth();
    void findParts();
    std::vector<Row> order(const Table& table) const;
    CellLook lookOf(Row place, std::size_t column, int position) const;

    const std::optional<ShownRecords>& m_shown;
    const std::set<Row>& m_marked;
    TableGrid* m_records;
    TableGrid* m_survivor;
    std::vector<std::size_t> m_fields; ///< Of the columns after the first.
    std::vector<std::size_t> m_parts;  ///< By place: which of the proposed parts it is in.
    int m_sortColumn = 0;
    bool m_isDescending = false;
};

} // namespace onefold::ui
