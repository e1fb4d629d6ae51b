#pragma once

#include "core/learn/suggest/observations.h"

namespace onefold {

/// How many pairs of the whole tables one key may cost.
double keyBudget(const RowSample& sample);

/// The keys worth trying. None for tables so small that all their pairs are compared.
std::vector<MatchKey> keyPool(const RuleDraft& draft, const RowSample& sample, Progress& progress);

} // namespace onefold
