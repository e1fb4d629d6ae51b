#pragma once

#include "core/learn/suggest/estimation.h"

namespace onefold {

/// Moves the weights towards a steward's answers, as far as those outweigh what is known.
void fitToLabels(Model& model, const RowSample& sample, const Observations& observed, Progress& progress);

} // namespace onefold
