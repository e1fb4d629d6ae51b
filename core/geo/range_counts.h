#pragma once

#include "core/base/progress.h"
#include "core/geo/distance.h"

namespace onefold {

/// For each centre, how many points lie within a geodesic radius. The time grows as the 4/3 power of the input, however
/// many pairs are in range.
std::vector<std::uint64_t> countInRange(std::span<const Place> points, std::span<const Place> centres,
                                        const Radius& radius, Progress& progress);

} // namespace onefold
