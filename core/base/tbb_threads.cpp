// All that calls oneTBB.

#include "core/base/cancel_scope.h"
#include "core/base/parallel.h"
#include "core/base/pipeline.h"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/parallel_pipeline.h>

#include <optional>

namespace onefold {

void parallelFor(std::size_t count, const std::function<void(std::size_t)>& work)
{
    if (count <= 1) {
        if (count == 1) {
            work(0);
        }
        return;
    }
    // A context of its own: a nested loop cut short by its parent's failure would return half-made results.
    tbb::task_group_context context(tbb::task_group_context::isolated);
    const auto workInScope = [&work, progress = CancelScope::current()](std::size_t index) {
        const CancelScope scope(progress);
        if (progress != nullptr) {
            progress->throwIfCancelled();
        }
        work(index);
    };
    tbb::parallel_for(std::size_t{0}, count, workInScope, tbb::simple_partitioner(), context);
}

void limitThreads(std::size_t count)
{
    static std::optional<tbb::global_control> limit;
    limit.reset();
    if (count > 0) {
        limit.emplace(tbb::global_control::max_allowed_parallelism, count);
    }
}

std::size_t threadCount()
{
    return tbb::global_control::active_value(tbb::global_control::max_allowed_parallelism);
}

void Pipeline::run(std::size_t slotsInUse) const
{
    std::size_t started = 0;
    const auto first = [&](tbb::flow_control& control) {
        const std::size_t slot = started++ % slotsInUse;
        if (!start(slot)) {
            control.stop();
        }
        return slot;
    };
    const auto second = [&](std::size_t slot) {
        work(slot);
        return slot;
    };
    tbb::task_group_context context(tbb::task_group_context::isolated);
    tbb::parallel_pipeline(slotsInUse,
                           tbb::make_filter<void, std::size_t>(tbb::filter_mode::serial_in_order, first) &
                               tbb::make_filter<std::size_t, std::size_t>(tbb::filter_mode::parallel, second) &
                               tbb::make_filter<std::size_t, void>(tbb::filter_mode::serial_in_order, finish),
                           context);
}

} // namespace onefold
