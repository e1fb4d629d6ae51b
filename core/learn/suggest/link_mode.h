#pragma once

#include "core/learn/suggest/observations.h"

namespace onefold {

/// From how often a row of either table has several sure partners. `bits` are those of the observed pairs.
LinkMode likeliestLinkMode(const RowSample& sample, const Observations& observed, std::span<const double> bits,
                           bool byText);

/// Each observed pair's chance, where a row has one partner at most if `mode` says so.
std::vector<double> chancesAmongRivals(const RowSample& sample, const Observations& observed,
                                       std::span<const double> bits, LinkMode mode);

} // namespace onefold
