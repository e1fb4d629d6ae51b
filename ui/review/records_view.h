#pragma once

#include "core/workflow/review/review.h"
#include "ui/widgets/table_grid.h"

#include <set>

namespace onefold::ui {

/// The records of an item one above the other with their differences marked, and beneath them the record that survives.
class RecordsView : public QWidget {
    Q_OBJECT

public:
    RecordsView();

    /// The cursor stays where it is if the records are the same as before.
    void showItem(std::shared_ptr<const Review> review, std::optional<ItemDetail> detail);
    void setFolded(bool isFolded);

    /// Marks the record under the cursor, or unmarks it.
    void toggleMark();
    /// The marked records, or else the selected ones.
    std::vector<Row> chosenRecords() const;
    Row currentRecord() const;
    /// Of the survivors' table; nothing on the records' labels.
    std::optional<std::size_t> currentColumn() const;
    /// Two marked records; else the one under the cursor and the master; at first the weakest link.
    RecordPair pair() const;

signals:
    void pairChanged();
    /// A value was clicked, or Return was pressed on it.
    void valuePicked();
    /// The same, for one of the surviving record.
    void typingRequested();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    const std::vector<Row>& records() const { return m_detail->survivor.records; }
    void fill(Row cursorRecord, std::optional<std::size_t> cursorColumn);
    Table recordsTable() const;
    Table survivorTable() const;
    void fitSizes();
    CellLook recordLook(Row place, std::size_t shownColumn) const;
    CellLook survivorLook(std::size_t shownColumn) const;

    TableGrid* m_records;
    TableGrid* m_survivor;
    std::shared_ptr<const Review> m_review;
    std::optional<ItemDetail> m_detail;
    std::vector<std::size_t> m_columns; ///< Those shown, after the labels.
    std::set<Row> m_marked;
    bool m_isFolded = false;
    bool m_hasCursorMoved = false;
    bool m_isFilling = false;
};

} // namespace onefold::ui
