#pragma once

#include "ui/shell/tasks.h"

namespace onefold::ui {

class Messages;
class Workspace;

/// One kind of background work, of which only the newest request counts. Make it a member of whatever shows the
/// result: destroying it cancels the work, and nothing is delivered.
class TaskRunner : public QObject {
    Q_OBJECT

public:
    /// The status bar shows `title` until the work names a stage of its own, and lists the latest run's notices.
    TaskRunner(Workspace& workspace, QString title);
    TaskRunner(Tasks& tasks, Messages& messages, QString title);
    ~TaskRunner() override;

    /// Calls `work(Progress&)` on a worker thread, then `done(result)` on this one. `work` may outlive the runner, so
    /// it captures values and never `this`. It starts once the request before it has stopped, so requests may share a
    /// cache, held by shared_ptr, without a lock.
    template <typename Work, typename Done>
    void start(Work work, Done done)
    {
        request(taskOf(std::move(work), std::move(done)));
    }

    /// Drops the current request, with no signal but runningChanged.
    void cancel();
    bool isRunning() const { return m_isWanted || m_next; }

signals:
    void runningChanged(bool running);
    /// The window shows the problem itself if nothing is connected to this.
    void failed(const QString& text, const std::vector<onefold::Problem>& problems);
    /// By the user, from the status bar.
    void cancelled();

private:
    void request(TaskWork work);
    void abandon();
    void launch();
    void finish(const TaskOutcome& outcome);

    Tasks& m_tasks;
    Messages& m_messages;
    QString m_title;
    std::shared_ptr<Progress> m_progress; ///< Of the work on a worker now.
    bool m_isWanted = false;              ///< Whether that work is still the newest request.
    TaskWork m_next;
};

} // namespace onefold::ui
