#pragma once

#include "core/match/prepare/comparison.h"

namespace onefold {

/// Prepares the algorithm for the field. Most take time that grows with the square of the length, so a value longer
/// than any spreadsheet's cell is compared for equality only, and a notice names its row.
std::unique_ptr<Scorer> prepareScorer(const ComparisonSpec& spec, const ComparedField& field, Progress& progress);

} // namespace onefold
