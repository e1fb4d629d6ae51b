#pragma once

#include "core/consolidate/ambiguity.h"
#include "core/run/run.h"

namespace onefold {

/// The compared columns of dates or numbers that neither their own values nor the rule say how to read.
std::vector<Ambiguity> unsettledColumns(const RuleNode& rule, const MatchTables& cleaned);

/// Tells the comparisons of that column how to read it, in a table where its values do not show that.
void settleColumn(RuleNode& rule, const ColumnSpelling& reading);

/// Throws AmbiguousColumn if the other reading of such a column gives other groups.
void refuseDependenceOnReading(const Run& run, Progress& progress);

inline constexpr std::string_view whereToSettleMatch = "in that column's comparison on the Match page";

} // namespace onefold
