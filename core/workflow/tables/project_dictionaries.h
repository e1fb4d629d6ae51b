#pragma once

#include "core/rules/job.h"

namespace onefold {

/// The name of the project's value that holds its additions to the dictionaries.
inline constexpr auto dictionariesKey = "dictionaries";

/// `job` with those entries of `additions` that it lacks, or without any of them.
Job withDictionaries(Job job, const DictionaryAdditions& additions);
Job withoutDictionaries(Job job, const DictionaryAdditions& additions);

} // namespace onefold
