#pragma once

#include "core/match/matches.h"

namespace onefold {

/// A hash of the whole row, whatever the order of its columns; 0 for a record that has no twin.
std::uint64_t twinHashOf(const Plan& plan, Row record);

/// Orders records by their content: what is compared, then, among twins, the whole row. The order of the rows decides
/// only between rows that are the same in every column.
using TieRank = std::tuple<std::uint64_t, std::uint64_t, Row>;
TieRank tieRankOf(const Plan& plan, Row record);

void sortByTieRank(const Plan& plan, std::span<Row> records);

} // namespace onefold
