#include "core/consolidate/dropped_values.h"

#include "core/base/names.h"

#include <fmt/core.h>

namespace onefold {
namespace {

/// `3 values (email: 2, phone: 1)`, or nothing.
std::string countsOf(std::span<const DroppedValue> dropped, const Table& table, Loss loss, std::string_view noun)
{
    std::vector<std::size_t> counts(table.columnCount());
    std::size_t total = 0;
    for (const DroppedValue& value : dropped) {
        counts[value.column] += value.loss == loss ? 1 : 0;
        total += value.loss == loss ? 1 : 0;
    }
    std::string list;
    for (std::size_t column = 0; column < counts.size(); ++column) {
        if (counts[column] > 0) {
            list += fmt::format("{}{}: {}", list.empty() ? "" : ", ", table.names()[column],
                                withSeparators(counts[column]));
        }
    }
    return total == 0 ? std::string() : fmt::format("{} ({})", counted(total, noun), list);
}

} // namespace

std::string summaryOf(std::span<const DroppedValue> dropped, const Table& table)
{
    const std::string lost = countsOf(dropped, table, Loss::NoPlace, "value");
    const std::string superseded = countsOf(dropped, table, Loss::Superseded, "superseded value");
    if (lost.empty() && superseded.empty()) {
        return {};
    }
    return fmt::format("Merging dropped {}{}{}.", lost, lost.empty() || superseded.empty() ? "" : " and ", superseded);
}

} // namespace onefold
