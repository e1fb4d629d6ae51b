#pragma once

#include "core/rules/match_rule.h"

#include <functional>

namespace onefold {

/// The most bits that a node's levels give for a match, and the most against one. Neither is negative.
struct Strength {
    double inFavour = 0;
    double against = 0;

    bool operator==(const Strength&) const = default;
};

Strength strengthOf(const RuleNode& node);
/// Stretches the levels on each side, so that they keep their proportions. A side that has no level stays at 0.
void setStrength(RuleNode& node, Strength strength);

/// Visits the comparisons that are switched on, in order.
void forEachComparison(const RuleNode& node, const std::function<void(const RuleNode&)>& visit);

} // namespace onefold
