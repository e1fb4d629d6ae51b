#include "core/geo/spread.h"

#include "core/base/parallel.h"
#include "core/geo/distance.h"

namespace onefold {
namespace {

Row farthestFrom(Row from, std::span<const Row> rows, std::span<const Place> places)
{
    const Position start = positionOf(places[from]);
    return std::ranges::max(
        rows, {}, [&](Row row) { return places[row].exists() ? squaredChord(start, positionOf(places[row])) : -1; });
}

GroupSpread spreadOf(std::size_t group, std::span<const Row> rows, std::span<const Place> places)
{
    const auto first = std::ranges::find_if(rows, [&](Row row) { return places[row].exists(); });
    if (first == rows.end()) {
        return {group};
    }
    const Row end = farthestFrom(*first, rows, places);
    const Place other = places[farthestFrom(end, rows, places)];
    return {group, other == places[end] ? 0 : geodesicMetres(places[end], other), end};
}

} // namespace

std::vector<GroupSpread> spreadsOf(const RowGroups& groups, std::span<const Place> places, Progress& progress)
{
    std::vector<GroupSpread> spreads(std::max<std::size_t>(groups.size(), 1) - 1);
    parallelRanges(spreads.size(), 4096, [&](std::size_t begin, std::size_t end) {
        progress.throwIfCancelled();
        for (std::size_t at = begin; at < end; ++at) {
            spreads[at] = spreadOf(at + 1, groups[at + 1], places);
        }
    });
    std::ranges::stable_sort(spreads, std::greater(), &GroupSpread::metres);
    return spreads;
}

} // namespace onefold
