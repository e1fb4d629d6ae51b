// MinGW's GCC emulates thread_local, and frees a thread's variables before it runs their destructors (GCC bug 83562).
// The linker sends the program's two calls here instead (--wrap), where the order is right and no lock is taken.
#if defined(__MINGW32__) && !defined(__clang__)

#include <malloc.h>
#include <pthread.h>
#include <windows.h>

#include <atomic>
#include <cstdlib>
#include <cstring>
#include <utility>
#include <vector>

namespace {

/// What the compiler lays out for each thread_local.
struct Variable {
    std::size_t size;
    std::size_t alignment;
    std::atomic<std::size_t> number; ///< 0 until its first use.
    const void* initialBytes;
};

struct ThreadState {
    std::vector<void*> objects;
    std::vector<std::pair<void (*)(void*), void*>> destructors;
};

DWORD stateSlot()
{
    static const DWORD slot = TlsAlloc();
    return slot;
}

void endThread(void* ending)
{
    auto* state = static_cast<ThreadState*>(ending);
    while (!state->destructors.empty()) {
        const auto [destroy, object] = state->destructors.back();
        state->destructors.pop_back();
        destroy(object);
    }
    for (void* object : state->objects) {
        _aligned_free(object);
    }
    TlsSetValue(stateSlot(), nullptr);
    delete state;
}

[[gnu::cold]] ThreadState& beginThread()
{
    static const pthread_key_t endKey = [] {
        pthread_key_t key{};
        pthread_key_create(&key, endThread);
        return key;
    }();
    auto* state = new ThreadState;
    TlsSetValue(stateSlot(), state);
    pthread_setspecific(endKey, state);
    return *state;
}

ThreadState& thisThread()
{
    auto* state = static_cast<ThreadState*>(TlsGetValue(stateSlot()));
    return state != nullptr ? *state : beginThread();
}

[[gnu::cold]] void* makeObject(Variable& variable, std::vector<void*>& objects)
{
    static constinit std::atomic<std::size_t> lastNumber = 0;
    if (std::size_t none = 0; variable.number == none) {
        variable.number.compare_exchange_strong(none, ++lastNumber);
    }
    void* object = _aligned_malloc(variable.size, variable.alignment);
    if (object == nullptr) {
        std::abort();
    }
    if (variable.initialBytes != nullptr) {
        std::memcpy(object, variable.initialBytes, variable.size);
    } else {
        std::memset(object, 0, variable.size);
    }
    objects.resize(lastNumber + 1);
    return objects[variable.number] = object;
}

} // namespace

extern "C" {

extern const char __data_start__[], __data_end__[];
void* __real___emutls_get_address(void* variable);

void* __wrap___emutls_get_address(void* address)
{
    // A library's variable, such as those of std::call_once, must stay where the library looks for it.
    if (address < __data_start__ || address >= __data_end__) {
        return __real___emutls_get_address(address);
    }
    Variable& variable = *static_cast<Variable*>(address);
    std::vector<void*>& objects = thisThread().objects;
    const std::size_t number = variable.number;
    return number < objects.size() && objects[number] != nullptr ? objects[number] : makeObject(variable, objects);
}

int __wrap___cxa_thread_atexit(void (*destroy)(void*), void* object, void* /*module*/)
{
    thisThread().destructors.emplace_back(destroy, object);
    return 0;
}
}

#endif
