#include "ui/tables/cell_fixing.h"

#include "core/match/match_tables.h"
#include "core/workflow/review/decisions.h"
#include "ui/tables/table_edits.h"
#include "ui/theme/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text.h"

#include <QAction>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>

namespace onefold::ui {

namespace {

/// The grid is filled anew, perhaps several times. Its cursor comes back each time, until the work is done.
void keepCursor(Workspace& workspace, TableGrid& grid)
{
    auto* keeper = new QObject(&grid);
    const auto restore = [keeper, &tasks = workspace.tasks(), &grid, row = grid.currentRow(),
                          column = grid.currentIndex().column()] {
        if (grid.currentRow() == noRow || tasks.running().empty()) {
            grid.showRow(row);
        }
        if (grid.currentRow() == row) {
            grid.setCurrentIndex(grid.currentIndex().siblingAtColumn(column));
        }
        if (tasks.running().empty()) {
            keeper->deleteLater();
        }
    };
    QObject::connect(&workspace.tasks(), &Tasks::runningChanged, keeper, restore, Qt::QueuedConnection);
}

void save(Workspace& workspace, const ShownRecord& record, const std::string& column, const std::string& text)
{
    const auto work = [=](Project& project, Progress& progress) {
        const TableInfo before = project.table(presentName(project, record.table.id));
        return std::pair(before, fixCell(project, record.table, record.row, column, text, currentUser(), progress));
    };
    workspace.change(QObject::tr("Fixing the cell"), work, &workspace, [&workspace](const auto& versions) {
        recordNewVersion(workspace, versions.first, versions.second, QObject::tr("Fix a cell"));
    });
}

/// It keeps Return and Escape to itself: beneath it, they pick a value or close a dialog.
class CellEditor : public QLineEdit {
public:
    using QLineEdit::QLineEdit;

    void dismiss()
    {
        blockSignals(true);
        if (hasFocus()) {
            parentWidget()->setFocus();
        }
        hide();
        deleteLater();
    }

protected:
    void keyPressEvent(QKeyEvent* event) override
    {
        event->matches(QKeySequence::Cancel) ? dismiss() : QLineEdit::keyPressEvent(event);
        event->accept();
    }
};

void edit(Workspace& workspace, QAbstractItemView& view, const ShownRecord& record, std::size_t column)
{
    const std::string name = record.rows.names()[column];
    const QString stored = toQString(record.rows.cell(record.row, column));
    auto* editor =
        named(new CellEditor(view.viewport()), "cellEditor", QObject::tr("New value of %1").arg(toQString(name)));
    editor->setMaxLength(std::numeric_limits<int>::max());
    editor->setText(stored);
    const QRect cell = view.visualRect(view.currentIndex());
    editor->setGeometry({cell.topLeft(), cell.size().expandedTo({space(40), 0})});
    QObject::connect(view.selectionModel(), &QItemSelectionModel::currentChanged, editor, &CellEditor::dismiss);
    QObject::connect(editor, &QLineEdit::editingFinished, editor, [=, &workspace, &view] {
        const QString typed = editor->text();
        editor->dismiss();
        if (typed != stored) {
            save(workspace, record, name, typed.toStdString());
            if (auto* grid = qobject_cast<TableGrid*>(&view)) {
                keepCursor(workspace, *grid);
            }
        }
    });
    editor->selectAll();
    editor->show();
    editor->setFocus();
}

} // namespace

ShownRecord shownRecord(std::span<const TableInfo> tables, const MatchTables& stored, Row record,
                        std::vector<std::string> columns)
{
    return {tables[stored.isCandidate(record) ? 1 : 0], stored.tableOf(record), stored.rowOf(record),
            std::move(columns)};
}

void askForFix(Workspace& workspace, QAbstractItemView& view, const ShownRecord& record)
{
    const std::vector<std::string>& names = record.rows.names();
    std::vector<std::size_t> own;
    for (const std::string& column : record.columns) {
        if (const auto found = std::ranges::find(names, column); found != names.end()) {
            own.push_back(static_cast<std::size_t>(found - names.begin()));
        }
    }
    if (own.size() == 1) {
        edit(workspace, view, record, own.front());
    } else if (!own.empty()) {
        auto* menu = named(new QMenu(&view), "cellsToFix");
        menu->setAttribute(Qt::WA_DeleteOnClose);
        for (const std::size_t column : own) {
            menu->addAction(toQString(names[column]).replace(u'&', QStringLiteral("&&")), &view,
                            [=, &workspace, &view] { edit(workspace, view, record, column); });
        }
        menu->popup(view.viewport()->mapToGlobal(view.visualRect(view.currentIndex()).bottomLeft()));
    }
}

void offerCellFix(Workspace& workspace, TableGrid& grid, const std::function<std::optional<ShownRecord>(Row)>& recordOf)
{
    auto* action = new QAction(icon("edit"), QObject::tr("Fix This Cell"), &grid);
    action->setObjectName(QStringLiteral("fixCell"));
    action->setShortcut(Qt::Key_F2);
    action->setShortcutContext(Qt::WidgetShortcut);
    grid.addAction(action);
    QObject::connect(&grid, &QAbstractItemView::doubleClicked, action, &QAction::trigger);
    QObject::connect(action, &QAction::triggered, &grid, [&workspace, &grid, recordOf] {
        if (auto record = grid.currentRow() == noRow ? std::nullopt : recordOf(grid.currentRow())) {
            if (record->columns.empty()) {
                record->columns = {grid.table().names().at(static_cast<std::size_t>(grid.currentIndex().column()))};
            }
            askForFix(workspace, grid, *record);
        }
    });
}

TableGrid::Decorator marksOf(std::span<const CellFix> fixes)
{
    auto looks = std::make_shared<std::map<std::pair<Row, std::size_t>, CellLook>>();
    for (const CellFix& fix : fixes) {
        const QString tip =
            fix.hasSourceChanged()
                ? QObject::tr("Fixed by %1. The file now says “%2”, where it said “%3”.")
                      .arg(toQString(fix.who), toQString(fix.stored), toQString(fix.before))
                : QObject::tr("Fixed by %1. The file says “%2”.").arg(toQString(fix.who), toQString(fix.stored));
        (*looks)[{fix.row, fix.column}] = {.fill = fix.hasSourceChanged() ? Tone::WarningFill : Tone::AccentFill,
                                           .bold = fix.hasSourceChanged(),
                                           .toolTip = tip};
    }
    return [looks](Row row, std::size_t column, int position) {
        const auto found = looks->find({row, column});
        CellLook look = found == looks->end() ? CellLook() : found->second;
        look.lineAbove = position > 0;
        return look;
    };
}

} // namespace onefold::ui
