#pragma once

#include "tests/fit/lessons.h"

namespace onefold::test {

/// The text of StartingWeights: each grade's share of each relation's pairs, as the geometric mean over the lessons.
/// The network must be fitted first, since it says which pairs are lookalikes.
std::string fitGrades(std::span<const Lesson* const> lessons);

} // namespace onefold::test
