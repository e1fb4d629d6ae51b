#pragma once

#include "core/match/match_result.h"
#include "core/review/record_layout.h"

namespace onefold {

/// Adds the two records of each pair to a row of `table`. Columns that hold the same thing stand next to each other,
/// as `left_NAME` and `right_NAME`.
Table withPairs(Table table, const RecordLayout& layout, std::span<const RecordPair> pairs);

/// A row for each linked pair of two tables: its `MatchScore`, then its records with the values of `shown`.
Table sideBySide(const MatchResult& result, const MatchTables& shown);

} // namespace onefold
