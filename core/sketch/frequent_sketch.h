#pragma once

#include <cstdint>
#include <limits>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace onefold {

/// Counts the frequent items of a stream in fixed memory, as Apache DataSketches' frequent-items sketch does.
/// An item's true count is at least its counter (0 if it has none) and at most that plus maximumError().
class FrequentSketch {
public:
    static constexpr std::uint64_t smallestSize = 8;
    static constexpr std::uint64_t usualSize = 1024;
    static constexpr std::uint64_t largestSize = std::uint64_t{1} << 30;
    /// The Java library holds weights in signed numbers.
    static constexpr std::uint64_t largestWeight = std::numeric_limits<std::int64_t>::max();

    struct Counter {
        std::string_view item; ///< Valid until the sketch changes.
        std::uint64_t count = 0;

        bool operator==(const Counter&) const = default;
    };

    enum class Listing {
        Certain,  ///< The lower bound exceeds the error: no false positives.
        Possible, ///< The upper bound does: no false negatives.
    };

    /// Throws an Error unless `size` is a power of two within the limits.
    static void checkSize(std::uint64_t size);
    /// Memory is taken only as items arrive.
    explicit FrequentSketch(std::uint64_t size = usualSize);

    /// Items are compared byte for byte. All weights are in units of the last of decimals().
    void add(std::string_view item, std::uint64_t weight = 1);
    /// The same for each in turn, but sooner, since their cache misses overlap.
    void addAll(std::span<const Counter> weighed);
    /// The size and the decimals become the larger of the two.
    void merge(const FrequentSketch& other);
    /// Accounts for weight that an earlier sketch took in and kept no counter of.
    void addForgotten(std::uint64_t weight, std::uint64_t error);
    /// Counts in finer units from now on, if `decimals` is more than it has.
    void refine(int decimals);
    /// Drops the rarest items until the rest fit a smaller size.
    void shrink(std::uint64_t size);

    std::uint64_t size() const { return m_size; }
    static constexpr std::uint64_t capacityOf(std::uint64_t size) { return size / 4 * 3; }
    std::uint64_t totalWeight() const { return m_totalWeight; }
    std::uint64_t maximumError() const { return m_maximumError; }
    int decimals() const { return m_decimals; }
    /// About what its items take, and the same on every platform.
    std::uint64_t byteCount() const { return 48 * m_entries.size() + m_text.size(); }

    /// Whether it has seen items, but can vouch for none as frequent.
    bool isInconclusive() const;
    /// The highest first, ties by item. With `top`, no more than that.
    std::vector<Counter> counters(Listing listing = Listing::Possible, std::uint64_t top = 0) const;

private:
    struct Entry {
        std::uint64_t count;
        std::size_t start; ///< In m_text.
        std::uint32_t length;
        std::uint32_t hash;
    };

    std::string_view itemOf(const Entry& entry) const { return {m_text.data() + entry.start, entry.length}; }
    void add(std::string_view item, std::uint32_t hash, std::uint64_t weight);
    void addWeight(std::uint64_t weight);
    void purge();
    void fillBuckets(std::size_t count);

    std::uint64_t m_size;
    std::uint64_t m_totalWeight = 0;
    std::uint64_t m_maximumError = 0;
    int m_decimals = 0;
    std::vector<Entry> m_entries;
    std::vector<std::uint32_t> m_buckets; ///< 1 + an index into m_entries, or 0; at most half are taken.
    std::string m_text;
};

} // namespace onefold
