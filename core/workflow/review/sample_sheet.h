#pragma once

#include "core/workflow/review/review.h"

namespace onefold {

/// A sample to be judged in a spreadsheet: `pair`, an empty `match`, then the two records side by side.
Table sampleSheet(const Review& review, const BlindSample& sample);

/// The sample that `sheet` was made of, with its answers. A blank counts as "cannot tell", so that skipping the hard
/// pairs flatters nothing. Throws if an answer cannot be read, or if the sheet is not of the result as it now stands.
BlindSample judgedSample(Review& review, const Table& sheet);

} // namespace onefold
