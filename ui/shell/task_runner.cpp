#include "ui/shell/task_runner.h"

#include "ui/shell/messages.h"
#include "ui/shell/workspace.h"

#include <QMetaMethod>
#include <QPointer>

#include <utility>

namespace onefold::ui {

TaskRunner::TaskRunner(Workspace& workspace, QString title)
    : TaskRunner(workspace.tasks(), workspace.messages(), std::move(title))
{
}

TaskRunner::TaskRunner(Tasks& tasks, Messages& messages, QString title)
    : m_tasks(tasks), m_messages(messages), m_title(std::move(title))
{
}

TaskRunner::~TaskRunner()
{
    abandon();
    m_messages.withdraw(this);
}

void TaskRunner::cancel()
{
    if (isRunning()) {
        abandon();
        emit runningChanged(false);
    }
}

void TaskRunner::request(TaskWork work)
{
    const bool wasRunning = isRunning();
    abandon();
    m_next = std::move(work);
    if (!m_progress) {
        launch();
    }
    if (!wasRunning) {
        emit runningChanged(true);
    }
}

void TaskRunner::abandon()
{
    m_next = nullptr;
    m_isWanted = false;
    if (m_progress) {
        m_progress->cancel();
    }
}

void TaskRunner::launch()
{
    m_isWanted = true;
    m_progress = m_tasks.run(Tasks::Lane::Compute, m_title, std::exchange(m_next, nullptr),
                             [runner = QPointer(this)](const TaskOutcome& outcome) {
                                 if (runner) {
                                     runner->finish(outcome);
                                 }
                             });
}

void TaskRunner::finish(const TaskOutcome& outcome)
{
    const bool wasCancelled = std::exchange(m_progress, nullptr)->isCancelled();
    if (!std::exchange(m_isWanted, false)) {
        if (m_next) {
            launch();
        }
        return;
    }
    const QPointer alive(this); // Whoever hears of the outcome may destroy the runner, or start it again.
    m_messages.withdraw(this);
    if (wasCancelled || outcome.state == TaskOutcome::State::Cancelled) {
        emit cancelled();
    } else if (outcome.state == TaskOutcome::State::Failed &&
               isSignalConnected(QMetaMethod::fromSignal(&TaskRunner::failed))) {
        emit failed(outcome.problemText(), outcome.problems);
    } else {
        m_messages.conclude(outcome, this);
    }
    if (alive && !isRunning()) {
        emit runningChanged(false);
    }
}

} // namespace onefold::ui
