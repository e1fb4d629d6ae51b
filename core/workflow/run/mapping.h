#pragma once

#include "core/match/mapping/mapper.h"

namespace onefold {

enum class WithScores : bool { No, Yes };

/// A row a pair: the first table's columns prefixed `rec1`, then the second's prefixed `rec2`. With scores, a column
/// such as `score_name` for each compared one comes first. The cells are those compared, unless `shown` has others,
/// such as those before cleaning.
Table pairsTable(const MappingResult& result, std::span<const ProposedPair> pairs,
                 WithScores withScores = WithScores::No, const MatchTables* shown = nullptr);

/// Gives a notice for each of mappingWarnings(), and if no rule says Yes.
void warnOfRules(const MappingSettings& settings, Progress& progress);

} // namespace onefold
