#pragma once

#include "core/match/explanation.h"

namespace onefold {

/// What speaks for and against a pair, in one sentence: "Same surname (a rare one) and phone; different street".
/// Empty if the rule found nothing to compare.
std::string reasonFor(const Explanation& explanation, const RuleNode& rule);

} // namespace onefold
