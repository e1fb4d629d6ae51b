#include "core/sketch/frequent_sketch.h"

#include "core/base/buffer.h"
#include "core/base/error.h"
#include "core/base/hash.h"
#include "core/sketch/weights.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

namespace onefold {

FrequentSketch::FrequentSketch(std::uint64_t size) : m_size(size), m_buckets(4)
{
    checkSize(size);
}

void FrequentSketch::checkSize(std::uint64_t size)
{
    if (!std::has_single_bit(size) || size < smallestSize || size > largestSize) {
        throw Error(fmt::format("A sketch's size is a power of two from {} to {}, such as {}; {} is not.", smallestSize,
                                largestSize, usualSize, size));
    }
}

void FrequentSketch::add(std::string_view item, std::uint64_t weight)
{
    add(item, static_cast<std::uint32_t>(hashText(item)), weight);
}

void FrequentSketch::addAll(std::span<const Counter> weighed)
{
    std::array<std::uint32_t, 32> hashes{};
    while (!weighed.empty()) {
        const std::size_t count = std::min(hashes.size(), weighed.size());
        const std::size_t mask = m_buckets.size() - 1;
        for (std::size_t at = 0; at < count; ++at) {
            hashes[at] = static_cast<std::uint32_t>(hashText(weighed[at].item));
            prefetch(&m_buckets[hashes[at] & mask]);
        }
        if (!m_entries.empty()) {
            const auto likeliest = [&](std::uint32_t hash) {
                return &m_entries[std::max(m_buckets[hash & mask], 1U) - 1];
            };
            std::for_each_n(hashes.begin(), count, [&](std::uint32_t hash) { prefetch(likeliest(hash)); });
            std::for_each_n(hashes.begin(), count,
                            [&](std::uint32_t hash) { prefetch(m_text.data() + likeliest(hash)->start); });
        }
        for (std::size_t at = 0; at < count; ++at) {
            add(weighed[at].item, hashes[at], weighed[at].count);
        }
        weighed = weighed.subspan(count);
    }
}

void FrequentSketch::add(std::string_view item, std::uint32_t hash, std::uint64_t weight)
{
    if (weight == 0) {
        return;
    }
    addWeight(weight);
    const std::size_t mask = m_buckets.size() - 1;
    std::size_t at = hash & mask;
    for (; m_buckets[at] != 0; at = (at + 1) & mask) {
        Entry& entry = m_entries[m_buckets[at] - 1];
        if (entry.hash == hash && itemOf(entry) == item) {
            entry.count += weight;
            return;
        }
    }
    m_entries.push_back({weight, m_text.size(), static_cast<std::uint32_t>(item.size()), hash});
    m_text += item;
    m_buckets[at] = static_cast<std::uint32_t>(m_entries.size());
    if (m_entries.size() > capacityOf(m_size)) {
        purge();
    } else if (2 * m_entries.size() > m_buckets.size()) {
        fillBuckets(4 * m_buckets.size());
    }
}

void FrequentSketch::merge(const FrequentSketch& other)
{
    const std::uint64_t size = std::max(m_size, other.m_size);
    if (m_totalWeight == 0) {
        *this = other;
        m_size = size;
        return;
    }
    m_size = size;
    refine(other.m_decimals);
    const auto inOwnUnits = [&](std::uint64_t units) { return Weight{units, other.m_decimals}.in(m_decimals); };
    std::uint64_t forgotten = other.m_totalWeight;
    const auto take = [&](std::string_view item, std::uint64_t count) {
        add(item, inOwnUnits(count));
        forgotten -= count;
    };
    // The order matters only if items may be dropped, and must then be the one that a saved sketch has.
    if (m_entries.size() + other.m_entries.size() <= capacityOf(m_size)) {
        std::ranges::for_each(other.m_entries, [&](const Entry& entry) { take(other.itemOf(entry), entry.count); });
    } else {
        std::ranges::for_each(other.counters(), [&](const Counter& counter) { take(counter.item, counter.count); });
    }
    addForgotten(inOwnUnits(forgotten), inOwnUnits(other.m_maximumError));
}

void FrequentSketch::refine(int decimals)
{
    if (decimals <= m_decimals) {
        return;
    }
    const auto scale = [&](std::uint64_t& units) { units = Weight{units, m_decimals}.in(decimals); };
    scale(m_totalWeight);
    scale(m_maximumError);
    for (Entry& entry : m_entries) {
        scale(entry.count);
    }
    m_decimals = decimals;
}

void FrequentSketch::shrink(std::uint64_t size)
{
    m_size = std::min(m_size, size);
    if (m_entries.size() <= capacityOf(m_size)) {
        return;
    }
    while (m_entries.size() > capacityOf(m_size)) {
        purge();
    }
    m_entries.shrink_to_fit();
    m_text.shrink_to_fit();
    m_buckets = std::vector<std::uint32_t>();
    fillBuckets(std::bit_ceil(2 * m_entries.size() + 4));
}

void FrequentSketch::addForgotten(std::uint64_t weight, std::uint64_t error)
{
    addWeight(weight);
    m_maximumError += error;
}

bool FrequentSketch::isInconclusive() const
{
    return m_totalWeight > 0 &&
           std::ranges::none_of(m_entries, [this](const Entry& entry) { return entry.count > m_maximumError; });
}

std::vector<FrequentSketch::Counter> FrequentSketch::counters(Listing listing, std::uint64_t top) const
{
    std::vector<Counter> listed;
    for (const Entry& entry : m_entries) {
        if (listing == Listing::Possible || entry.count > m_maximumError) {
            listed.push_back({itemOf(entry), entry.count});
        }
    }
    const auto isBefore = [](const Counter& a, const Counter& b) {
        return a.count != b.count ? a.count > b.count : a.item < b.item;
    };
    if (top == 0 || top >= listed.size()) {
        std::ranges::sort(listed, isBefore);
    } else {
        std::ranges::partial_sort(listed, listed.begin() + static_cast<std::ptrdiff_t>(top), isBefore);
        listed.resize(top);
    }
    return listed;
}

void FrequentSketch::addWeight(std::uint64_t weight)
{
    if (weight > largestWeight - m_totalWeight) {
        throw tooHeavy(m_decimals);
    }
    m_totalWeight += weight;
}

void FrequentSketch::purge()
{
    std::vector<std::uint64_t> counts(m_entries.size());
    std::ranges::transform(m_entries, counts.begin(), &Entry::count);
    const auto middle = counts.begin() + std::ssize(counts) / 2;
    // In a long tail most items were seen once, and then nothing needs sorting.
    std::uint64_t median = 1;
    if (std::ranges::count(counts, median) <= middle - counts.begin()) {
        std::ranges::nth_element(counts, middle);
        median = *middle;
    }
    m_maximumError += median;

    std::erase_if(m_entries, [median](const Entry& entry) { return entry.count <= median; });
    std::size_t length = 0;
    for (Entry& entry : m_entries) {
        std::memmove(m_text.data() + length, m_text.data() + entry.start, entry.length);
        entry.start = length;
        entry.count -= median;
        length += entry.length;
    }
    m_text.resize(length);
    fillBuckets(m_buckets.size());
}

void FrequentSketch::fillBuckets(std::size_t count)
{
    m_buckets.assign(count, 0);
    std::uint32_t number = 0;
    for (const Entry& entry : m_entries) {
        std::size_t at = entry.hash & (count - 1);
        while (m_buckets[at] != 0) {
            at = (at + 1) & (count - 1);
        }
        m_buckets[at] = ++number;
    }
}

} // namespace onefold
