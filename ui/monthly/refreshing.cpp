#include "ui/monthly/refreshing.h"

#include "core/workflow/history/run_report.h"
#include "ui/shell/messages.h"
#include "ui/tables/table_edits.h"
#include "ui/widgets/text.h"

#include <QDir>

namespace onefold::ui {

void refreshProject(Workspace& workspace, const std::optional<NewFile>& file, QObject* receiver,
                    const std::function<void(const QString&)>& done, std::function<void(const QString&)> failed)
{
    // The tables stand even if a file cannot be written, and Refresh then tries that again.
    const auto work = [file](Project& project, Progress& progress) {
        const TableInfo before = file ? project.table(file->table) : TableInfo();
        const Table held = refreshTables(project, file, progress);
        Progress unwatched; // The tables are made, so it is too late to cancel.
        const std::string news = file ? changesInWords(project, before, project.table(file->table), unwatched) : "";
        try {
            return std::tuple(refreshExports(project, {}, progress), std::string(), news);
        } catch (const Error& error) {
            return std::tuple(std::vector<RecordedRun>(), std::string(error.what()), news);
        }
    };
    const auto conclude = [&workspace, done, before = workspace.tables()](const auto& outcome) {
        const auto& [runs, problem, news] = outcome;
        recordNewVersions(workspace, before, QObject::tr("Refresh"));
        emit workspace.delivered();
        // The status bar holds one line for a moment, so the paths go to the notices, which keep them.
        QStringList lines{QObject::tr("Refreshed."), toQString(news)};
        for (const RecordedRun& run : runs) {
            const QString doubts = toQString(doubtsInWords(run));
            const QString path = QDir::toNativeSeparators(toQString(run.output.path));
            workspace.messages().report(Severity::Notice, QObject::tr("Wrote %1. %2").arg(path, doubts).trimmed());
            lines << doubts;
        }
        lines << (runs.empty() ? QString() : QObject::tr("The notices name the new files."));
        lines.removeDuplicates();
        lines.removeAll(QString());
        done(lines.join(u' '));
        if (!problem.empty()) {
            workspace.messages().report(Severity::Problem, toQString(problem));
        }
    };
    workspace.change(QObject::tr("Refreshing"), work, receiver, conclude, std::move(failed));
}

void recordNewVersions(Workspace& workspace, const std::vector<TableInfo>& before, const QString& undoText)
{
    std::vector<TableInfo> changed = before;
    std::erase_if(changed, [&](const TableInfo& table) {
        const TableInfo* now = workspace.findTable(table.id);
        return now == nullptr || now->version == table.version;
    });
    if (changed.empty()) {
        return;
    }
    workspace.undoStack().beginMacro(undoText);
    for (const TableInfo& table : changed) {
        recordNewVersion(workspace, table, *workspace.findTable(table.id), undoText);
    }
    workspace.undoStack().endMacro();
}

} // namespace onefold::ui
