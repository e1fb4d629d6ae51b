#pragma once

#include "core/match/matches.h"

namespace onefold {

/// Finds the crowds of one table, and returns null if it has none. A crowd is thousands of records that mostly match
/// each other. Each matches one of a few anchors, which stand outside it and are compared as usual, so its own pairs
/// would connect nothing more.
std::shared_ptr<const Crowds> findCrowds(const Plan& plan, Progress& progress);

/// Leaves the crowds' own pairs out of the blocks, and their values out of the counts that rarity goes by: beside
/// theirs, every other value would seem rare.
void setAside(std::shared_ptr<const Crowds> crowds, Plan& plan, bool countsAreFrozen);

} // namespace onefold
