#pragma once

#include "core/base/progress.h"
#include "core/match/constraints.h"
#include "core/match/labelled_pair.h"
#include "core/review/record_names.h"

// A labels table has the columns `left`, `right` and `match`: two visible ids (see RecordNames), and yes or no.
// Of two tables, `left` is a suspect and `right` a candidate.

namespace onefold {

inline constexpr std::array labelColumns{"left", "right", "match"};

/// Throws an Error that names each row with an unknown id or answer. Rows without an answer are counted and left out.
std::vector<LabelledPair> readLabels(const Table& labels, RecordNames& names, std::string_view idColumn,
                                     Progress& progress);

/// Whether a cell says yes or same, or no or different. Throws an Error if it says neither.
bool answerOf(std::string_view cell);

Claims<Row> claimsOf(std::span<const LabelledPair> labels);

/// Labels that say what the constraints do.
Table labelsTable(const Constraints& constraints, RecordNames& names, std::string_view idColumn);

} // namespace onefold
