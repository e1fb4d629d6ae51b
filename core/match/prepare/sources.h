#pragma once

#include "core/fields/field_kind.h" // Declared after the alias below, its Source would shadow that.
#include "core/match/prepare/memo.h"
#include "core/rules/match_rule.h"
#include "core/table/distinct_values.h"
#include "core/table/table.h"

namespace onefold {

/// The column that a value comes from, or the several whose cells are joined by ';' to make it. Columns never change,
/// so their identity says whether work done on them is still valid.
using Source = std::vector<SharedColumn>;
using SharedValues = std::shared_ptr<const DistinctValues>;
using NormalizedSources = Memo<Source, DistinctValues>;

Source sourceOf(const Table& table, const std::vector<std::string>& names);

/// Frequencies, from a sample, that count in place of a column's own.
struct FrozenCounts {
    SharedColumn column;
    Vocabulary sample;
};

/// If the source has frozen counts, the vocabulary takes in the sample's values, and all its counts are the sample's.
DistinctValues normalizeSource(const Source& source, std::span<const FrozenCounts> frozen);

/// The columns that an algorithm's options name in place of the node's own; none unless all are set.
std::vector<std::string> optionColumns(const AlgorithmUse& use);

struct RewrittenValues {
    const DistinctValues& original;
    const Column& rewritten; ///< By the original's id.
};

/// Numbers the rewritten values of several columns together. The ids are the first column's rows, then the next one's.
DistinctValues mergeValues(std::span<const RewrittenValues> columns);

enum class BlankPart { IsAValue, BlanksTheWhole };

/// Gives one id to rows that agree in all of `columns`.
Numbering numberTuples(std::span<const SharedValues> columns, std::size_t rowCount, BlankPart blankPart);

} // namespace onefold
