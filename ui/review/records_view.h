#pragma once

#include "ui/review/shown_records.h"

#include <QStackedWidget>

namespace onefold::ui {

class LargeGroup;

/// The records of an item with a cursor and marks: side by side if they are few, else in a grid.
class RecordsView : public QStackedWidget {
    Q_OBJECT

public:
    RecordsView();

    /// The cursor, the marks and the scroll position stay if the records are the same as before.
    void showRecords(std::optional<ShownRecords> shown);
    const std::optional<ShownRecords>& shown() const { return m_shown; }
    /// Shows or hides the columns that are the same everywhere.
    void toggleFold();

    /// Marks the record under the cursor, or unmarks it.
    void toggleMark();
    /// The marked records, or else the selected ones.
    std::vector<Row> chosenRecords() const;
    /// noRow on the survivor.
    Row currentRecord() const;
    /// Of the layout, or ShownRecords::noField.
    std::size_t currentField() const;
    /// Of the survivors' table.
    std::optional<std::size_t> currentColumn() const;
    /// The sheet or the grid.
    QAbstractItemView& view() const;
    /// Two marked records; else the one under the cursor and the master; at first the two least alike.
    RecordPair pair() const;

signals:
    void pairChanged();
    /// A value was double-clicked, or Return was pressed on it.
    void valuePicked();
    /// The same, for one of the surviving record.
    void typingRequested();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool isGrid() const;
    void fill(bool isNew, Row record, std::size_t field);
    void activate();
    void followCursor();

    std::optional<ShownRecords> m_shown;
    std::set<Row> m_marked;
    FieldSheet* m_sheet;
    LargeGroup* m_grid;
    std::vector<std::size_t> m_sheetFields;
    bool m_isUnfolded = false;
    bool m_hasCursorMoved = false;
    bool m_isFilling = false;
};

} // namespace onefold::ui
