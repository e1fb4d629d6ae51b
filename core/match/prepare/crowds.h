#pragma once

#include "core/match/matches.h"

namespace onefold {

/// Finds the crowds of one table, and returns null if it has none. A crowd is thousands of records that mostly match
/// each other. Each matches one of a few anchors, which stand outside it and are compared as usual, so its own pairs
/// would connect nothing more.
std::shared_ptr<const Crowds> findCrowds(const Plan& plan, Progress& progress);

} // namespace onefold
