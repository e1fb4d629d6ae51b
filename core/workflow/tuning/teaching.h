#pragma once

#include "core/learn/suggest/suggester.h"
#include "core/learn/teach/questions.h"
#include "core/learn/teach/result_pairs.h"
#include "core/learn/teach/weight_fit.h"
#include "core/workflow/review/decisions.h"

namespace onefold {

/// The pairs to ask the steward about next, best first.
std::vector<RecordPair> questionsAbout(Matcher& matcher, const MatchResult& result, const Constraints& decisions,
                                       std::size_t count, Progress& progress);

/// A labels file to fill in: the answers so far, then the questions with `match` empty, each with both records' values.
Table questionsTable(const MatchTables& tables, const Constraints& decisions, std::span<const RecordPair> questions,
                     std::string_view idColumn);

/// Logs an answer as a review decision, and returns its number.
std::int64_t recordAnswer(Project& project, const DecisionScope& scope, const MatchTables& tables, LabelledPair answer);

/// What taking a refit would change.
struct RefitEffect {
    PairChange pairs;
    std::size_t answers = 0;
    std::size_t rightBefore = 0; ///< The answers that the rule gives by itself.
    std::size_t rightAfter = 0;
};

template <typename Settings>
struct Refit {
    Settings settings;
    RefitEffect effect;
};

/// `job` with a rule and keys learned afresh from `tables` and the decisions. `present` is the job's own result.
/// `tables` are as they were read. Nothing is learned from `truthColumn`, if there is one.
Refit<Job> refitJob(const Job& job, const MatchTables& tables, const std::string& truthColumn,
                    const MatchResult& present, const Constraints& decisions, Progress& progress);

/// Throws an Error unless canFitMapping().
Refit<MappingSettings> refitMapping(const MappingResult& present, std::span<const LabelledPair> labels,
                                    Progress& progress);

} // namespace onefold
