#pragma once

#include "core/workflow/spellings/spellings.h"

namespace onefold {

/// `answers` is a OneSpelling step, which may be empty.
SpellingClusters findClusters(const Column& cells, FieldKind kind, const CleaningStep& answers,
                              const Dictionaries& dictionaries, Progress& progress);

} // namespace onefold
