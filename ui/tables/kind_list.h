#pragma once

#include "core/fields/fields.h"
#include "ui/shell/task_runner.h"

#include <QTreeWidget>

class QTableView;

namespace onefold::ui {

/// Each column of a table with its kind, which a click lets the steward change.
class KindList : public QTreeWidget {
    Q_OBJECT

public:
    explicit KindList(Workspace& workspace);

    /// The kinds are worked out only while the list is in view.
    void setTable(Table table);

signals:
    /// Without a `kind`, the column's is to be detected again.
    void kindChosen(const std::string& column, std::optional<onefold::FieldKind> kind);
    void columnChosen(std::size_t column);

protected:
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void refresh();
    void showFields(const Fields& fields);
    void offerKinds(QTreeWidgetItem* item);

    TaskRunner m_detector;
    Table m_table;
    Table m_shown; ///< What the rows are of, once they have been worked out.
    Fields m_fields;
};

/// Scrolls a grid sideways to a column.
void showColumn(QTableView& grid, std::size_t column);

} // namespace onefold::ui
