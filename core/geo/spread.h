#pragma once

#include "core/base/progress.h"
#include "core/geo/place.h"
#include "core/table/distinct_values.h"

namespace onefold {

/// More than a postcode and its town's middle can differ by.
inline constexpr double farApartMetres = 50'000;

struct GroupSpread {
    std::size_t group = 0;
    double metres = 0;
    Row end = noRow; ///< One of the two records that lie so far apart; noRow if none has a place.
};

/// For each group but number 0, the widest first. The figure is exact for up to three places, and never under half the
/// true one.
std::vector<GroupSpread> spreadsOf(const RowGroups& groups, std::span<const Place> places, Progress& progress);

} // namespace onefold
