#pragma once

#include "core/match/matches.h"

#include <map>

namespace onefold::test {

struct ReferenceClaim {
    double score = 0;
    bool isCertain = false;
};
using ReferenceClaims = std::map<RecordPair, ReferenceClaim>;

/// The chance of each link of two tables among its rivals, in percent.
std::map<RecordPair, double> referenceChances(const ReferenceClaims& claims, LinkMode mode);

/// The same in one table.
std::map<RecordPair, double> referenceChances(const ReferenceClaims& claims, const Twins& twins,
                                              const std::function<bool(RecordPair)>& cannotShareGroup);

} // namespace onefold::test
