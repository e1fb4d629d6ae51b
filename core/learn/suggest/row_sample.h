#pragma once

#include "core/learn/accuracy.h"
#include "core/learn/suggest/signals.h"

namespace onefold {

/// Some rows of the tables, chosen and ordered by their content, and cleaned. Pairs of every kind are thinned alike, so
/// the odds of a match are those of the whole.
struct RowSample {
    MatchTables tables;
    std::vector<LabelledPair> labels;   ///< Their records are always in it.
    std::array<double, 2> shares{1, 1}; ///< Of each table's rows.
    std::vector<Row> records;           ///< Each record's number in the whole tables.

    double shareOfPairs() const { return shares[0] * shares[1]; }
    double pairCount() const;
};

/// Puts a step for the placeholders that the sample shows before the draft's cleaning.
RowSample sampleRows(const MatchTables& tables, RuleDraft& draft, std::span<const LabelledPair> labels,
                     Progress& progress);

} // namespace onefold
