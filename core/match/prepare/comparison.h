#pragma once

#include "core/compare/algorithm.h"
#include "core/match/match_tables.h"
#include "core/match/prepare/sources.h"

namespace onefold {

/// All that one algorithm's preparation for one pair of columns depends on.
struct ComparisonSpec {
    const Algorithm* algorithm = nullptr;
    Options options;
    DictionaryAdditions dictionaries;
    Source suspect;
    Source candidate;
    std::string columnName;
    Row firstCandidate = 0;

    bool operator==(const ComparisonSpec&) const = default;
};

/// How many rows are not blank, and how many ordered pairs of them agree, each row with itself too.
struct ValueTotals {
    double rows = 0;
    double pairs = 0;

    static ValueTotals of(std::span<const std::uint32_t> counts);
};

/// Two columns' values numbered together.
struct ComparedField {
    SharedValues values;
    std::span<const ValueId> suspectIds;
    std::span<const ValueId> candidateIds;
    Row firstCandidate = 0;
    bool isStandardized = false;
    ValueTotals elsewhere; ///< Where the candidates are part of a table: those of the values which they lack.

    ValueId suspectId(Row record) const { return suspectIds[record]; }
    ValueId candidateId(Row record) const { return candidateIds[record - firstCandidate]; }
    bool isOneColumn() const { return suspectIds.data() == candidateIds.data() && firstCandidate == 0; }
    bool agrees(RecordPair pair) const
    {
        return suspectId(pair.suspect) != blankValue && suspectId(pair.suspect) == candidateId(pair.candidate);
    }
};

ComparedField fieldOf(const ComparisonSpec& spec, const NormalizedSources& sources, Progress& progress);
using FieldMaker = std::function<decltype(fieldOf)>;

/// The size that marks the blank's summary.
inline constexpr float blankSize = -1000;

/// An algorithm with all its per-value work done.
struct PreparedComparison {
    ComparedField field;
    std::unique_ptr<Scorer> scorer;
    bool isSimilarity = true;
    Buffer<Summary> summaries; ///< By id. Where there is no bound, the second stands for all values.
    std::vector<std::string> notices;
};

using PreparedComparisons = Memo<ComparisonSpec, PreparedComparison>;

/// Shares the work of an `earlier` one that differs only in its options, if the algorithm allows that.
PreparedComparison prepareComparison(const ComparisonSpec& spec, const NormalizedSources& sources,
                                     const PreparedComparisons& earlier, const FieldMaker& makeField = fieldOf);

/// For each id, a summary whose signature is the id and whose size is log2(usual ÷ share), as RuleNode::rarity has it.
PreparedComparison prepareRarity(const ComparedField& field);
/// The same, by these counts in place of the vocabulary's.
PreparedComparison prepareRarity(const ComparedField& field, std::span<const std::uint32_t> counts);

} // namespace onefold
