#pragma once

#include <memory>

namespace onefold::ui {

/// Lets go of `object` on a worker, once the window's thread has finished what it is doing. Any thread may call it.
void releaseOnWorker(std::shared_ptr<const void> object);

/// For an object that holds so much memory that freeing it would stall the window.
template <class Value>
std::shared_ptr<Value> freedOnWorker(std::shared_ptr<Value> object)
{
    Value* const value = object.get();
    return {value, [owner = std::move(object)](Value*) mutable { releaseOnWorker(std::move(owner)); }};
}

template <class Value>
std::shared_ptr<Value> makeFreedOnWorker()
{
    return freedOnWorker(std::make_shared<Value>());
}

} // namespace onefold::ui
