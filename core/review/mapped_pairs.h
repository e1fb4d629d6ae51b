#pragma once

#include "core/match/mapping/mapper.h"

// The outcome of transformation weights, in the terms that review has for any two tables.

namespace onefold {

/// The mapped pairs as links, with scores from 0 to 100.
Matches matchesOf(const MappingResult& mapping);
/// Best first.
std::vector<Link> undecidedLinks(const MappingResult& mapping);

/// Maps the pairs of `result`, which is matchesOf() the mapping under the decisions. No decided pair stays undecided.
MappingResult withDecisions(MappingResult mapping, const MatchResult& result, const Constraints& decisions);

} // namespace onefold
