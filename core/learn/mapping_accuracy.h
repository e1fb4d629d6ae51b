#pragma once

#include "core/learn/accuracy.h"
#include "core/match/mapping/test_line.h"

// The curve of a mapping is over the line of one test, at each hundredth.

namespace onefold {

/// Of the mapped pairs, against a Truth column.
AccuracyReport measureAccuracy(const MappingResult& result, const TestLine& line, const TruthSource& source,
                               Progress& progress);

/// Of the weights and rules alone, on the pairs that the steward has decided.
AccuracyReport measureAccuracy(const MappingResult& result, TestPlace place, std::span<const LabelledPair> labels,
                               Progress& progress);

} // namespace onefold
