#pragma once

#include "core/base/error.h"
#include "core/base/progress.h"

#include <QObject>
#include <QThreadPool>

#include <functional>
#include <memory>

namespace onefold::ui {

struct TaskOutcome {
    enum class State { Done, Cancelled, Failed };

    State state = State::Done;
    std::function<void()> deliver; ///< Hands over the result, if Done.
    std::vector<Problem> problems; ///< If Failed.
    QStringList notices;

    QString problemText() const;
};

/// Runs on a worker thread, and returns what the window's thread is to do with the result.
using TaskWork = std::function<std::function<void()>(Progress&)>;

/// Joins `work(progress)` to `done(result)`, which takes no argument if `work` returns nothing.
template <typename Work, typename Done>
TaskWork taskOf(Work work, Done done)
{
    return [work = std::move(work), done = std::move(done)](Progress& progress) mutable -> std::function<void()> {
        using Result = decltype(work(progress));
        if constexpr (std::is_void_v<Result>) {
            work(progress);
            return done;
        } else {
            return [done, result = std::make_shared<Result>(work(progress))]() mutable { done(std::move(*result)); };
        }
    };
}

/// The worker threads of one window, and the list of what they are doing. Pages use TaskRunner and Workspace::change.
class Tasks : public QObject {
    Q_OBJECT

public:
    enum class Lane {
        Compute,
        Store, ///< One task at a time, in the order given.
    };
    struct Running {
        QString title; ///< Empty for work that the user neither sees nor may cancel.
        std::shared_ptr<Progress> progress;
    };

    Tasks();
    /// Cancels what may be cancelled, and waits for the rest.
    ~Tasks() override;

    /// `finish` is called on the window's thread.
    std::shared_ptr<Progress> run(Lane lane, const QString& title, TaskWork work,
                                  std::function<void(const TaskOutcome&)> finish);

    const std::vector<Running>& running() const { return m_running; }
    void cancelAll();

signals:
    void runningChanged();

private:
    std::vector<Running> m_running;
    QThreadPool m_compute;
    QThreadPool m_store;
};

} // namespace onefold::ui
