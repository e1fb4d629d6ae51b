#pragma once

#include "core/learn/suggest/estimation.h"

namespace onefold {

/// A group of evidence against each other relation, and the least of them if there are several. Signals that would
/// change nothing are left out.
RuleNode ruleOf(const RuleDraft& draft, const Observations& observed, const Model& model);

} // namespace onefold
