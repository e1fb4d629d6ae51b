#pragma once

#include "core/workflow/review/decisions.h"

// Doubtful groups on their way to a colleague and back.

namespace onefold {

struct Job;

struct DoubtfulGroups {
    Table rows; ///< `Group, Decision, Note, Score`, the records' columns, and `Record`, which finds each one again.
    std::size_t count = 0;
};

/// The groups that were skipped, and those still undecided whose weakest link is below `sureFrom`, least certain
/// first. Throws an Error if there are none.
DoubtfulGroups doubtfulGroups(Project& project, const Job& job, const DecisionScope& scope, int sureFrom,
                              Progress& progress);

/// Logs the decisions and notes in such a table under the name `who`: all of them, or none if a row has a problem.
/// What already stands in the log is passed over. Returns the number of entries added.
std::size_t takeAnswers(Project& project, const DecisionScope& scope, const Table& answers, const std::string& who,
                        Progress& progress);

} // namespace onefold
