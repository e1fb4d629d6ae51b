#include "ui/shell/workspace.h"

#include "core/workflow/files/file_transaction.h"
#include "core/workflow/run/project_job.h"

#include <QCoreApplication>
#include <QPointer>

namespace onefold::ui {

OpenedProject OpenedProject::read(std::shared_ptr<Project> project, Progress& progress)
{
    finishExports(*project, progress);
    OpenedProject opened{.tables = project->tables()};
    for (Document& document : project->documents(valueKind)) {
        opened.values.emplace(document.name, std::move(document.content));
    }
    opened.project = std::move(project);
    return opened;
}

Workspace::Workspace(OpenedProject opened, Tasks& tasks, Messages& messages, Dialogs& dialogs)
    : m_tasks(tasks), m_messages(messages), m_dialogs(dialogs), m_project(std::move(opened.project)),
      m_tables(std::move(opened.tables)), m_savedValues(std::move(opened.values))
{
    QCoreApplication::instance()->installEventFilter(this);
}

Workspace::~Workspace()
{
    m_undoStack.blockSignals(true);
    m_undoStack.clear();
    while (!m_sharedInOrder.empty()) {
        m_sharedInOrder.pop_back(); // A state may refer to those made before it.
    }
    // The file is closed on the storage thread, after the last save. No undo can bring a removed table back now; if
    // erasing fails, as in a read-only file, it stays for the next time.
    const auto close = [project = std::move(m_project)](Progress&) { project->eraseRemovedTables(); };
    m_tasks.run(Tasks::Lane::Store, {}, taskOf(close, [] {}), [](const TaskOutcome&) {});
}

const TableInfo* Workspace::findTable(TableId id) const
{
    const auto found = std::ranges::find(m_tables, id, &TableInfo::id);
    return found == m_tables.end() ? nullptr : &*found;
}

const std::string* Workspace::savedValue(const std::string& key) const
{
    const auto found = m_savedValues.find(key);
    return found == m_savedValues.end() ? nullptr : &found->second;
}

void Workspace::saveValue(const std::string& key, std::function<std::string()> text)
{
    std::shared_ptr<Progress>& latest = m_latestSave[key];
    if (latest) {
        latest->cancel(); // A save that is still queued has been overtaken, so a drag writes little.
    }
    const auto save = [key, text = std::move(text), project = m_project](Progress&) {
        std::string content = text();
        project->saveDocument(valueKind, key, content);
        return content;
    };
    const auto remember = [key, workspace = QPointer(this)](std::string content) {
        if (workspace) {
            workspace->m_savedValues[key] = std::move(content);
        }
    };
    latest = m_tasks.run(
        Tasks::Lane::Store, {}, taskOf(save, remember), [&messages = m_messages](const TaskOutcome& outcome) {
            if (outcome.state == TaskOutcome::State::Done) {
                outcome.deliver();
            } else if (outcome.state == TaskOutcome::State::Failed) {
                messages.report(Severity::Problem, tr("Your last change was not saved. %1").arg(outcome.problemText()));
            }
        });
}

bool Workspace::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::MouseButtonPress || event->type() == QEvent::FocusIn) {
        ++m_gesture;
    }
    return false;
}

void Workspace::enqueue(const QString& title, TaskWork work, QObject* receiver,
                        std::function<void(const QString&)> failed)
{
    const QPointer<QObject> listener(receiver);
    const auto changeThenList = [work = std::move(work), project = m_project](Progress& progress) {
        std::function<void()> deliver = work(progress);
        return std::pair(std::move(deliver), project->tables());
    };
    const auto update = [workspace = QPointer(this), listener](const auto& result) {
        if (workspace) {
            workspace->setTables(result.second);
        }
        if (listener) {
            result.first();
        }
    };
    m_tasks.run(Tasks::Lane::Store, title, taskOf(changeThenList, update),
                [&messages = m_messages, listener, failed = std::move(failed)](const TaskOutcome& outcome) {
                    if (outcome.state != TaskOutcome::State::Done && failed && listener) {
                        return failed(outcome.problemText());
                    }
                    messages.conclude(outcome);
                });
}

void Workspace::setTables(const std::vector<TableInfo>& tables)
{
    if (tables != m_tables) {
        m_tables = tables;
        emit tablesChanged();
    }
}

} // namespace onefold::ui
