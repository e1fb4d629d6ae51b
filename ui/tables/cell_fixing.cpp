#include "ui/tables/cell_fixing.h"

#include "core/workflow/review/decisions.h"
#include "ui/tables/table_edits.h"
#include "ui/theme/theme.h"
#include "ui/widgets/text.h"

#include <QAction>
#include <QLineEdit>
#include <QShortcut>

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

void edit(Workspace& workspace, TableGrid& grid, const ShownRecord& record)
{
    const QModelIndex index = grid.currentIndex();
    const std::string& column = grid.table().names().at(static_cast<std::size_t>(index.column()));
    if (std::ranges::count(record.table.columns, column) == 0) {
        return;
    }
    const QString shown = toQString(grid.table().cell(grid.currentRow(), static_cast<std::size_t>(index.column())));
    auto* editor = new QLineEdit(grid.viewport());
    editor->setObjectName(QStringLiteral("cellEditor"));
    editor->setAccessibleName(QObject::tr("New value of %1").arg(toQString(column)));
    editor->setMaxLength(std::numeric_limits<int>::max());
    editor->setText(shown);
    const QRect cell = grid.visualRect(index);
    editor->setGeometry({cell.topLeft(), cell.size().expandedTo({space(40), 0})});
    const auto close = [editor, &grid] {
        editor->blockSignals(true);
        if (editor->hasFocus()) {
            grid.setFocus();
        }
        editor->hide();
        editor->deleteLater();
    };
    auto* cancel = new QShortcut(QKeySequence::Cancel, editor);
    cancel->setContext(Qt::WidgetShortcut);
    QObject::connect(cancel, &QShortcut::activated, editor, close);
    QObject::connect(&grid, &TableGrid::currentRowChanged, editor, close);
    QObject::connect(editor, &QLineEdit::editingFinished, editor, [=, &workspace, &grid] {
        const QString typed = editor->text();
        close();
        if (typed != shown) {
            save(workspace, record, column, typed.toStdString());
            keepCursor(workspace, grid);
        }
    });
    editor->selectAll();
    editor->show();
    editor->setFocus();
}

} // namespace

void offerCellFix(Workspace& workspace, TableGrid& grid, const std::function<std::optional<ShownRecord>(Row)>& recordOf)
{
    auto* action = new QAction(icon("edit"), QObject::tr("Fix This Cell"), &grid);
    action->setObjectName(QStringLiteral("fixCell"));
    action->setShortcut(Qt::Key_F2);
    action->setShortcutContext(Qt::WidgetShortcut);
    grid.addAction(action);
    QObject::connect(&grid, &QAbstractItemView::doubleClicked, action, &QAction::trigger);
    QObject::connect(action, &QAction::triggered, &grid, [&workspace, &grid, recordOf] {
        if (const auto record = grid.currentRow() == noRow ? std::nullopt : recordOf(grid.currentRow())) {
            edit(workspace, grid, *record);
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
