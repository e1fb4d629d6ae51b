#include "core/geo/colouring.h"

#include "core/text/normalize.h"
#include "core/text/numbers.h"

#include <fmt/core.h>

#include <numeric>

namespace onefold {
namespace {

/// By value.
struct Classes {
    std::vector<std::string> names;
    std::vector<std::uint8_t> ofValue;
};

/// The ids of all values but the blank, the commonest first.
std::vector<ValueId> commonestOf(const Vocabulary& values, std::size_t count)
{
    std::vector<ValueId> ids(values.size() - 1);
    std::iota(ids.begin(), ids.end(), 1);
    const auto end = ids.begin() + static_cast<std::ptrdiff_t>(std::min(count, ids.size()));
    std::ranges::partial_sort(ids, end, [&](ValueId a, ValueId b) {
        return values.counts[a] != values.counts[b] ? values.counts[a] > values.counts[b] : a < b;
    });
    ids.erase(end, ids.end());
    return ids;
}

Classes byValue(const Column& cells, const DistinctValues& values)
{
    const std::vector<ValueId> commonest = commonestOf(values.vocabulary, ValueClasses::most);
    Classes classes{{}, std::vector(values.vocabulary.size(), static_cast<std::uint8_t>(commonest.size()))};
    for (const ValueId id : commonest) {
        classes.ofValue[id] = static_cast<std::uint8_t>(classes.names.size());
        classes.names.emplace_back(
            cells[static_cast<std::size_t>(std::ranges::find(values.ids, id) - values.ids.begin())]);
    }
    return classes;
}

/// Five ranges of about as many rows each; nothing unless nearly all the values are numbers.
std::optional<Classes> byRange(const Vocabulary& values, Progress& progress)
{
    constexpr std::size_t rangeCount = 5;
    const DecimalMark mark = settleDecimalMark(values.values.gathered(commonestOf(values, 1000))).spelling;
    std::vector<std::pair<double, ValueId>> numbers;
    std::size_t rowCount = 0;
    for (ValueId id = 1; id < values.size(); ++id) {
        if (const std::optional<double> number = parseNumber(values.values[id], mark)) {
            numbers.emplace_back(*number, id);
            rowCount += values.counts[id];
        } else if (id - numbers.size() > values.size() / 10) {
            return std::nullopt;
        }
        progress.throwIfCancelled();
    }
    std::ranges::sort(numbers);
    std::vector<std::span<const std::pair<double, ValueId>>> ranges;
    std::size_t seen = 0;
    for (auto begin = numbers.begin(), at = begin; at != numbers.end();) {
        seen += values.counts[at++->second];
        if (seen * rangeCount >= (ranges.size() + 1) * rowCount && (at == numbers.end() || at->first != at[-1].first)) {
            ranges.emplace_back(std::exchange(begin, at), at);
        }
    }
    Classes classes{{}, std::vector(values.size(), static_cast<std::uint8_t>(ranges.size()))};
    for (const auto& range : ranges) {
        for (const auto& [number, id] : range) {
            classes.ofValue[id] = static_cast<std::uint8_t>(classes.names.size());
        }
        const std::string_view lowest = values.values[range.front().second];
        classes.names.push_back(range.size() == 1 ? std::string(lowest)
                                                  : fmt::format("{} – {}", lowest, values.values[range.back().second]));
    }
    return classes;
}

} // namespace

ValueClasses classesOf(const Column& cells, Progress& progress)
{
    const DistinctValues values = normalizedValues(cells);
    const std::optional<Classes> ranges =
        values.vocabulary.size() > ValueClasses::most + 1 ? byRange(values.vocabulary, progress) : std::nullopt;
    const Classes classes = ranges ? *ranges : byValue(cells, values);
    ValueClasses result{classes.names, ranges.has_value(), std::vector<std::uint8_t>(cells.size())};
    std::ranges::transform(values.ids, result.ofRow.begin(), [&](ValueId id) { return classes.ofValue[id]; });
    return result;
}

} // namespace onefold
