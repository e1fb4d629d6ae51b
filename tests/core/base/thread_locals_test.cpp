#include "core/base/parallel.h"

#include <QTest>

#include <array>
#include <atomic>
#include <cstdint>
#include <future>
#include <thread>

using namespace onefold;

namespace {

/// Counts itself only if its bytes are whole when it is destroyed.
class Witness {
public:
    explicit Witness(std::atomic<int>& count) : m_count(&count) { m_marks.fill(mark); }
    Witness(const Witness&) = delete;
    Witness& operator=(const Witness&) = delete;
    ~Witness() { *m_count += m_marks == std::array{mark, mark, mark, mark} ? 1 : 0; }

private:
    static constexpr std::uint64_t mark = 0x0123456789ABCDEF;
    std::array<std::uint64_t, 4> m_marks{};
    std::atomic<int>* m_count;
};

} // namespace

/// These hold by the language's rules, but on Windows only through core/base/mingw_thread_locals.cpp.
class ThreadLocalsTest : public QObject {
    Q_OBJECT

private slots:
    void aThreadsVariablesAreWholeWhenTheyAreDestroyed()
    {
        std::atomic<int> whole = 0;
        for (int round = 0; round < 20; ++round) {
            std::thread([&] { thread_local const Witness witness(whole); }).join();
        }
        QCOMPARE(whole.load(), 20);
    }

    void eachThreadHasItsOwnAlignedVariable()
    {
        std::atomic<int> faults = 0;
        parallelFor(1000, [&](std::size_t) {
            alignas(64) thread_local int depth = 7;
            ++depth;
            std::this_thread::yield();
            faults += --depth != 7 || reinterpret_cast<std::uintptr_t>(&depth) % 64 != 0 ? 1 : 0;
        });
        QCOMPARE(faults.load(), 0);
    }

    void theStandardLibraryFindsItsOwn()
    {
        QCOMPARE(std::async(std::launch::async, [] { return 3; }).get(), 3);
    }
};

QTEST_GUILESS_MAIN(ThreadLocalsTest)
#include "thread_locals_test.moc"
