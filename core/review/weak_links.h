#pragma once

#include "core/match/matches.h"

namespace onefold {

/// The weakest link that the sorted `records` need to hang together. If only decisions join them, it is the first two.
Link weakestLink(const Matches& matches, std::span<const Row> records);

/// What the rule scores for any pair.
Link scoredPair(const Matches& matches, RecordPair pair);

} // namespace onefold
