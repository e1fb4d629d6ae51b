#pragma once

#include "core/learn/accuracy.h"
#include "core/rules/job.h"

namespace onefold {

struct Suggestion {
    Job job;                           ///< Cleaning steps, keys, a rule and its settings.
    std::vector<std::string> findings; ///< For the user, a sentence each: column kinds, placeholders, one-to-one…
    bool expectsDuplicates = true;     ///< False if the table seems to have none; the rule is then a strict one.
};

/// Writes a job for one table or two, as they were read, before any cleaning. `labels` may be empty. The answer is the
/// same on every run. Throws an Error if no column can be compared.
Suggestion suggestJob(const MatchTables& tables, std::span<const LabelledPair> labels, Progress& progress);

} // namespace onefold
