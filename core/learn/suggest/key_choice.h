#pragma once

#include "core/learn/suggest/estimation.h"

namespace onefold {

struct KeyChoice {
    std::vector<MatchKey> keys;
    double pairs = 0;    ///< Of the whole tables.
    double coverage = 1; ///< Of the likely matches.
};

/// The cheapest of the observed keys that between them find the likely matches.
KeyChoice chooseKeys(const RowSample& sample, const Observations& observed, const Model& model);

} // namespace onefold
