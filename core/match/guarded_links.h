#pragma once

#include "core/match/matches.h"

namespace onefold {

/// The links with those that a guard demands, at a score of 100, and without those that one forbids.
std::shared_ptr<const Links> guardedLinks(const Plan& plan, std::shared_ptr<const Links> links);

} // namespace onefold
