#pragma once

#include "core/learn/accuracy.h"
#include "core/match/mapping/mapper.h"

namespace onefold {

/// Up to `count` undecided pairs whose answers should put most right, best first. No two are about the same group, so
/// they can be answered in any order. `wider` also has the near misses: see Surroundings.
std::vector<RecordPair> chooseQuestions(const MatchResult& result, const Matches& wider, const Constraints& decisions,
                                        std::size_t count);

/// The same for a mapping: unlabelled pairs, mapped or undecided, whose scores lie where the answers so far change from
/// no to yes.
std::vector<RecordPair> chooseQuestions(const MappingResult& result, std::span<const LabelledPair> labels,
                                        std::size_t count);

} // namespace onefold
