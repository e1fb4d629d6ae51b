// core/base's parallel loops on plain threads. The thread sanitizer cannot see how oneTBB hands work over, and so takes
// every use of it for a race.

#include "core/base/cancel_scope.h"
#include "core/base/parallel.h"
#include "core/base/pipeline.h"

#include <thread>

namespace onefold {
namespace {

constexpr std::size_t usualThreads = 3;
std::atomic<std::size_t> mostThreads = usualThreads;

} // namespace

void parallelFor(std::size_t count, const std::function<void(std::size_t)>& work)
{
    // Relaxed, since any other order would hide the races between one task and the next.
    std::atomic<std::size_t> next = 0;
    std::exception_ptr failure;
    std::once_flag firstFailure;
    const auto takeTasks = [&, progress = CancelScope::current()] {
        const CancelScope scope(progress);
        try {
            for (std::size_t index = 0; (index = next.fetch_add(1, std::memory_order_relaxed)) < count;) {
                if (progress != nullptr) {
                    progress->throwIfCancelled();
                }
                work(index);
                std::this_thread::yield();
            }
        } catch (...) {
            std::call_once(firstFailure, [&] { failure = std::current_exception(); });
            next.store(count, std::memory_order_relaxed);
        }
    };
    std::vector<std::jthread> helpers;
    while (helpers.size() + 1 < std::min(count, threadCount())) {
        helpers.emplace_back(takeTasks);
    }
    takeTasks();
    helpers.clear();
    if (failure) {
        std::rethrow_exception(failure);
    }
}

void limitThreads(std::size_t count)
{
    mostThreads = count > 0 ? count : usualThreads;
}

std::size_t threadCount()
{
    return mostThreads;
}

void Pipeline::run(std::size_t slotsInUse) const
{
    // Each round starts items, works on those of the last round and finishes one, all at once.
    std::size_t started = 0;
    std::size_t worked = 0;
    std::size_t finished = 0;
    for (bool hasMore = true; hasMore || finished < started;) {
        const std::size_t toWork = started - worked;
        const bool mayFinish = finished < worked;
        parallelFor(2 + toWork, [&](std::size_t task) {
            if (task == 0) {
                for (; hasMore && started - finished < slotsInUse; started += hasMore ? 1 : 0) {
                    hasMore = start(started % slotsInUse);
                }
            } else if (task == 1 && mayFinish) {
                finish(finished % slotsInUse);
            } else if (task > 1) {
                work((worked + task - 2) % slotsInUse);
            }
        });
        worked += toWork;
        finished += mayFinish ? 1 : 0;
    }
}

} // namespace onefold
