#pragma once

#include "core/learn/accuracy.h"
#include "core/learn/suggest/subject.h"
#include "core/rules/job.h"

namespace onefold {

class StartingWeights;

struct Suggestion {
    Job job;                           ///< Cleaning steps, keys, guards, a rule and its settings.
    std::vector<std::string> findings; ///< For the user, a sentence each: what a row is, placeholders, partners…
    bool expectsDuplicates = true;     ///< False if the table seems to have none; the rule would still find one.
};

struct SuggestionOptions {
    std::optional<Subject> subject;         ///< What the steward says a row is.
    std::optional<LinkMode> linkMode;       ///< For a job that has only one use for partners.
    const StartingWeights* start = nullptr; ///< In place of the shipped ones, for the tool that fits those.
};

/// Writes a job for one table or two, as they were read, before any cleaning. `labels` may be empty. The answer depends
/// on neither the order of the rows nor that of the columns. Throws an Error if no column can be compared.
Suggestion suggestJob(const MatchTables& tables, std::span<const LabelledPair> labels, Progress& progress,
                      const SuggestionOptions& options = {});

} // namespace onefold
