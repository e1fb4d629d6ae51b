#include "core/fields/detect/value_sample.h"

#include "core/base/hash.h"
#include "core/text/characters.h"

#include <bit>

namespace onefold::detect {
namespace {

using Value = ValueSample::Value;
constexpr std::uint64_t highestHash = std::numeric_limits<std::uint64_t>::max();

/// Counts the values whose hashes are below a limit, and lowers that whenever it holds twice as many as are wanted.
class LowestHashes {
public:
    explicit LowestHashes(std::size_t wanted) : m_wanted(wanted), m_slots(std::bit_ceil(4 * wanted)) {}

    void add(std::string_view text)
    {
        const std::uint64_t hash = hashText(text);
        if (hash > m_limit) {
            return;
        }
        Value& slot = slotOf(hash);
        if (slot.count++ == 0) {
            slot = {text, hash, 1};
            if (++m_held > 2 * m_wanted) {
                prune();
            }
        }
    }

    /// In no order.
    std::vector<Value> lowest() const
    {
        std::vector<Value> values;
        std::ranges::copy_if(m_slots, std::back_inserter(values), [](const Value& value) { return value.count > 0; });
        if (values.size() > m_wanted) {
            std::ranges::nth_element(values, values.begin() + static_cast<std::ptrdiff_t>(m_wanted), {}, &Value::hash);
            values.resize(m_wanted);
        }
        return values;
    }

private:
    Value& slotOf(std::uint64_t hash)
    {
        const std::size_t mask = m_slots.size() - 1;
        std::size_t at = hash & mask;
        while (m_slots[at].count > 0 && m_slots[at].hash != hash) {
            at = (at + 1) & mask;
        }
        return m_slots[at];
    }

    void prune()
    {
        const std::vector<Value> kept = lowest();
        std::ranges::fill(m_slots, Value{});
        for (const Value& value : kept) {
            slotOf(value.hash) = value;
        }
        m_held = kept.size();
        m_limit = std::ranges::max(kept, {}, &Value::hash).hash;
    }

    std::size_t m_wanted;
    std::vector<Value> m_slots;
    std::size_t m_held = 0;
    std::uint64_t m_limit = highestHash;
};

} // namespace

std::vector<Value> ValueSample::typical(std::size_t most) const
{
    const auto rank = [](const Value& value) { return static_cast<double>(value.hash) / value.count; };
    std::vector<Value> chosen(std::min(most, values.size()));
    std::ranges::partial_sort_copy(values, chosen, {}, rank, rank);
    return chosen;
}

ValueSample sampleValues(const Column& column, std::size_t most)
{
    ValueSample sample;
    LowestHashes hashes(std::min(most, column.size() + 1));
    for (std::size_t row = 0; row < column.size(); ++row) {
        if (const std::string_view cell = column[row]; !cell.empty()) {
            ++sample.filledCount;
            hashes.add(cell);
        }
    }
    sample.values = hashes.lowest();
    std::ranges::sort(sample.values, {}, &Value::hash);
    sample.distinctCount = sample.values.size();
    if (sample.values.size() == most) {
        const double covered = static_cast<double>(sample.values.back().hash) / static_cast<double>(highestHash);
        const double estimate = std::min(static_cast<double>(most) / covered, static_cast<double>(sample.filledCount));
        sample.distinctCount = static_cast<std::size_t>(estimate);
    }
    return sample;
}

double dependence(const Column& key, const Column& other, std::size_t length)
{
    constexpr std::size_t rowsWanted = 20'000;
    const std::uint64_t limit = highestHash / (1 + key.size() / rowsWanted);
    std::vector<std::pair<std::uint64_t, std::uint64_t>> rows;
    std::string start;
    for (std::size_t row = 0; row < key.size(); ++row) {
        const std::uint64_t hash = hashText(key[row]);
        if (hash <= limit && !key[row].empty() && !other[row].empty()) {
            start = other[row].substr(0, length);
            std::ranges::transform(start, start.begin(), lowerAscii);
            rows.emplace_back(hash, hashText(start));
        }
    }
    std::ranges::sort(rows);
    // Counting pairs, and each key once, keeps a column of few values from seeming to be settled by anything.
    double agreement = 0;
    double repeatedKeys = 0;
    for (auto first = rows.begin(); first != rows.end();) {
        double pairs = 0;
        double agreeing = 0;
        double run = 0;
        auto next = first + 1;
        for (; next != rows.end() && next->first == first->first; ++next) {
            run = next->second == (next - 1)->second ? run + 1 : 0;
            agreeing += run;
            pairs += static_cast<double>(next - first);
        }
        agreement += pairs > 0 ? agreeing / pairs : 0;
        repeatedKeys += pairs > 0 ? 1 : 0;
        first = next;
    }
    return repeatedKeys < 2 ? 0 : agreement / repeatedKeys;
}

} // namespace onefold::detect
