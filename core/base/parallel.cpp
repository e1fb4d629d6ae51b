#include "core/base/parallel.h"

#include "core/base/pipeline.h"

#include <algorithm>

namespace onefold {

void parallelRanges(std::size_t count, std::size_t size, const std::function<void(std::size_t, std::size_t)>& work)
{
    parallelFor((count + size - 1) / size,
                [&](std::size_t index) { work(index * size, std::min(count, (index + 1) * size)); });
}

std::size_t Pipeline::slotCount()
{
    return 2 * threadCount();
}

} // namespace onefold
