#pragma once

#include <memory>

namespace onefold::ui {

/// Lets go of `object` on a worker, once the window's thread has finished what it is doing. Any thread may call it.
void releaseOnWorker(std::shared_ptr<const void> object);

/// As std::make_shared, for an object that holds so much memory that freeing it would stall the window.
template <class Value>
std::shared_ptr<Value> makeFreedOnWorker()
{
    return {new Value(), [](const Value* object) { releaseOnWorker(std::shared_ptr<const Value>(object)); }};
}

} // namespace onefold::ui
