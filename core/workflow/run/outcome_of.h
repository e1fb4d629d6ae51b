#pragma once

#include "core/workflow/history/outcome.h"

namespace onefold {

class ConsolidationRun;
class Review;
struct MatchResult;

/// Each collection keeps its suspect. `rows` is the result's table, which gives the collections their numbers.
RunOutcome outcomeOfMatch(const MatchResult& result, const Table& rows);

/// `match` is the result whose table was consolidated; null for a table with a group column of its own.
RunOutcome outcomeOfConsolidation(const ConsolidationRun& run, const MatchResult* match, Progress& progress);

/// Each collection keeps its master. Unless the steward chose one, that is the record with the lowest `seniority`,
/// which is by record and noRow for none, and failing that the one that the rules choose.
RunOutcome outcomeOfReview(Review& review, bool confirmedOnly, Progress& progress, std::span<const Row> seniority = {});

} // namespace onefold
