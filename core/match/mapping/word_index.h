#pragma once

#include "core/compare/transformations/transformation_scorer.h"
#include "core/match/prepare/comparison.h"
#include "core/match/prepare/memo.h"

#include <bitset>

namespace onefold {

using TransformationSet = std::bitset<transformationNames.size()>;

/// The scorer of a comparison by the Transformations algorithm.
const TransformationScorer& transformationScorerOf(const PreparedComparison& comparison);

struct WordIndexSpec {
    std::shared_ptr<const Lexicon> lexicon;
    SharedValues values;      ///< Those that the lexicon is of.
    std::size_t rowCount = 0; ///< Of the second table, whose ids are the last.
    TransformationSet ways;

    bool operator==(const WordIndexSpec&) const = default;
};

/// Finds the rows of the second table that have a word which may pair with a given one, in one of a set of ways. It may
/// give other rows too, and some twice.
class WordIndex {
public:
    using Key = std::uint32_t;

    explicit WordIndex(const WordIndexSpec& spec);

    std::size_t rowCount() const { return m_spec.rowCount; }
    std::span<const TermId> wordsOf(Row row) const
    {
        return m_spec.lexicon->wordsOf(std::span(m_spec.values->ids).last(rowCount())[row]);
    }
    /// Two words may pair only if one seeks a key under which the other is filed.
    std::span<const Key> soughtKeys(TermId word) const { return m_sought[word]; }
    std::span<const Key> filedKeys(TermId word) const { return m_filed[word]; }

    /// How many rows addPartners() gives.
    std::uint64_t partnerCount(TermId word) const { return m_partnerCounts[word]; }
    void addPartners(TermId word, std::vector<Row>& rows) const;

    /// A row can be among a word's partners only if their signatures share a bit.
    std::uint64_t wordSignature(TermId word) const { return m_wordSignatures[word]; }
    std::uint64_t rowSignature(Row row) const { return m_rowSignatures[row]; }

private:
    WordIndexSpec m_spec;
    ValueLists<Key> m_filed;
    ValueLists<Key> m_sought; ///< By word: the keys under which its partners are filed.
    RowGroups m_entries;      ///< By key: indexes into `m_rowOfEntry`.
    Buffer<Row> m_rowOfEntry;
    Buffer<std::uint64_t> m_partnerCounts;
    Buffer<std::uint64_t> m_wordSignatures;
    Buffer<std::uint64_t> m_rowSignatures;
};

using WordIndexes = Memo<WordIndexSpec, WordIndex>;

} // namespace onefold
