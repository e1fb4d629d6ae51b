#pragma once

#include <QObject>

#include <string>
#include <vector>

class QHeaderView;
class QMenu;

namespace onefold::ui {

class FrozenColumns;
class TableGrid;

/// By name, so that it outlasts a newer file. Names that a table lacks are passed over.
struct ColumnLayout {
    std::vector<std::string> order; ///< Columns that are not named follow, the user's own before a match's.
    std::vector<std::string> hidden;
    std::string lastFrozen;

    bool operator==(const ColumnLayout&) const = default;
};

/// Lets the user hide, move and freeze the columns of a grid, which owns it. The table itself is untouched.
class ColumnArranger : public QObject {
    Q_OBJECT

public:
    explicit ColumnArranger(TableGrid& grid);

    const ColumnLayout& layout() const { return m_layout; }
    /// Does not emit edited().
    void setLayout(ColumnLayout layout);
    /// What can be done with the column under the cursor, and a list of all to tick.
    QMenu* menu() const { return m_menu; }

signals:
    void edited();

private:
    void addActions();
    void addTickList();
    void openMenuOn(const QHeaderView* header, QPoint position);
    /// The one whose header was clicked, or else the cursor's.
    int chosenColumn() const;
    const std::string& nameOf(int column) const;
    void setHidden(int column, bool isHidden);
    void moveBy(int step);
    void readOrder();
    void apply();

    TableGrid& m_grid;
    ColumnLayout m_layout;
    QMenu* m_menu;
    FrozenColumns* m_frozen = nullptr;
    int m_clicked = -1;
    bool m_isApplying = false;
};

} // namespace onefold::ui
