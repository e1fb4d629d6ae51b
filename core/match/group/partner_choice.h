#pragma once

#include "core/match/group/obligations.h"

namespace onefold {

/// Gives each record that takes one partner its best, strongest links first, and returns those links in order.
/// A record that a decision joins to the other table has its partner already.
std::vector<Link> choosePartners(const Matches& matches, const Obligations& obligations, Progress& progress);

} // namespace onefold
