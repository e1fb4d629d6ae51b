#include "ui/state/freed_on_worker.h"

#include "core/base/memory.h"

#include <QCoreApplication>
#include <QThreadPool>

namespace onefold::ui {

void releaseOnWorker(std::shared_ptr<const void> object)
{
    // Queued, so that the views which share parts of the object have let go first and the worker is their last owner.
    QMetaObject::invokeMethod(
        QCoreApplication::instance(),
        [object = std::move(object)]() mutable {
            QThreadPool::globalInstance()->start([last = std::move(object)]() mutable {
                last = nullptr;
                returnFreePages();
            });
        },
        Qt::QueuedConnection);
}

} // namespace onefold::ui
