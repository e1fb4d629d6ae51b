#include "ui/shell/tasks.h"

#include "core/base/memory.h"
#include "ui/widgets/text.h"

namespace onefold::ui {
namespace {

TaskOutcome attempt(const TaskWork& work, Progress& progress)
{
    using enum TaskOutcome::State;
    TaskOutcome outcome;
    try {
        progress.throwIfCancelled();
        outcome.deliver = work(progress);
    } catch (const onefold::Cancelled&) {
        outcome.state = Cancelled;
    } catch (const Error& error) {
        outcome = {.state = Failed, .problems = error.problems()};
    } catch (const std::bad_alloc&) {
        outcome = {.state = Failed,
                   .problems = {{"", Tasks::tr("There is not enough memory for this.").toStdString()}}};
    } catch (const std::exception& error) {
        outcome = {.state = Failed, .problems = {{"", error.what()}}};
    }
    outcome.notices = toQStrings(progress.notices());
    return outcome;
}

} // namespace

QString TaskOutcome::problemText() const
{
    return toQString(Error(problems).what());
}

Tasks::Tasks()
{
    returnLargeBlocksWhenFreed();
    // The engine spreads each task over the cores itself. These threads only keep a short task from queueing.
    m_compute.setMaxThreadCount(16);
    m_store.setMaxThreadCount(1);
    for (QThreadPool* pool : {&m_compute, &m_store}) {
        pool->setStackSize(8 << 20); // Some systems give a thread too little for a deep rule.
    }
}

Tasks::~Tasks()
{
    cancelAll();
    m_compute.waitForDone();
    m_store.waitForDone();
}

std::shared_ptr<Progress> Tasks::run(Lane lane, const QString& title, TaskWork work,
                                     std::function<void(const TaskOutcome&)> finish)
{
    auto progress = std::make_shared<Progress>();
    m_running.push_back({title, progress});
    QThreadPool& pool = lane == Lane::Store ? m_store : m_compute;
    pool.start([this, progress, work = std::move(work), finish = std::move(finish)]() mutable {
        TaskOutcome outcome = attempt(work, *progress);
        work = nullptr; // What the work held is released before the window hears that it has ended.
        QMetaObject::invokeMethod(this, [this, progress, outcome = std::move(outcome), finish = std::move(finish)] {
            std::erase_if(m_running, [&](const Running& task) { return task.progress == progress; });
            finish(outcome);
            emit runningChanged();
        });
    });
    emit runningChanged();
    return progress;
}

void Tasks::cancelAll()
{
    for (const Running& task : m_running) {
        if (!task.title.isEmpty()) {
            task.progress->cancel();
        }
    }
}

} // namespace onefold::ui
