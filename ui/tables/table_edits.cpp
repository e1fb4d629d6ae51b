#include "ui/tables/table_edits.h"

#include "core/workflow/tables/project.h"
#include "ui/widgets/text.h"

#include <utility>

namespace onefold::ui {
namespace {

using Change = std::function<void(Project&, Progress&)>;

/// A change to the project that has been made already.
class MadeChange : public QUndoCommand {
public:
    MadeChange(Workspace& workspace, const QString& text, Change forward, Change back)
        : QUndoCommand(plainCaption(text)), m_workspace(workspace), m_forward(std::move(forward)),
          m_back(std::move(back))
    {
    }

    void undo() override { m_workspace.change({}, m_back); }
    void redo() override
    {
        if (!std::exchange(m_isFresh, false)) {
            m_workspace.change({}, m_forward);
        }
    }

private:
    Workspace& m_workspace;
    Change m_forward;
    Change m_back;
    bool m_isFresh = true;
};

void perform(Workspace& workspace, const QString& text, const Change& forward, const Change& back)
{
    workspace.change(text, forward, &workspace, [&workspace, text, forward, back] {
        workspace.undoStack().push(new MadeChange(workspace, text, forward, back));
    });
}

Change renaming(TableId table, const std::string& name)
{
    return [=](Project& project, Progress&) { project.renameTable(presentName(project, table), name); };
}

Change identifying(TableId table, const std::string& column)
{
    return [=](Project& project, Progress& progress) {
        project.setIdColumn(presentName(project, table), column, progress);
    };
}

Change describing(const TableInfo& table)
{
    return [=](Project& project, Progress&) { project.describeVersion(table); };
}

Change removing(TableId table)
{
    return [=](Project& project, Progress&) { project.removeTable(presentName(project, table)); };
}

Change restoring(TableVersion version)
{
    return [=](Project& project, Progress&) { project.restoreVersion(version); };
}

} // namespace

std::string presentName(const Project& project, TableId table)
{
    const std::vector<TableInfo> tables = project.tables();
    const auto found = std::ranges::find(tables, table, &TableInfo::id);
    if (found == tables.end()) {
        throw Error(QObject::tr("The table has been removed.").toStdString());
    }
    return found->name;
}

void renameTable(Workspace& workspace, const TableInfo& table, const std::string& name)
{
    perform(workspace, QObject::tr("Rename table"), renaming(table.id, name), renaming(table.id, table.name));
}

void setIdColumn(Workspace& workspace, const TableInfo& table, const std::string& column)
{
    perform(workspace, QObject::tr("Set the id column"), identifying(table.id, column), describing(table));
}

void stateKind(Workspace& workspace, const TableInfo& table, const std::string& column, std::optional<FieldKind> kind)
{
    const auto stating = [id = table.id, column, kind](Project& project, Progress& progress) {
        onefold::stateKind(project, presentName(project, id), column, kind, progress);
    };
    perform(workspace, QObject::tr("Change the kind of %1").arg(toQString(column)), stating, describing(table));
}

void removeTable(Workspace& workspace, const TableInfo& table)
{
    perform(workspace, QObject::tr("Remove %1").arg(toQString(table.name)), removing(table.id),
            restoring(table.version));
}

void recordNewVersion(Workspace& workspace, const std::optional<TableInfo>& before, const TableInfo& after,
                      const QString& undoText)
{
    workspace.undoStack().push(new MadeChange(workspace, undoText, restoring(after.version),
                                              before ? restoring(before->version) : removing(after.id)));
}

} // namespace onefold::ui
