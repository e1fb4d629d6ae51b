#pragma once

#include "core/rules/match_rule.h"

#include <functional>

namespace onefold {

/// Visits the comparisons that are switched on, in order.
void forEachComparison(const RuleNode& node, const std::function<void(const RuleNode&)>& visit);

} // namespace onefold
