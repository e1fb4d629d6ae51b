#pragma once

#include "core/match/mapping/word_index.h"
#include "core/rules/mapping.h"

namespace onefold {

/// For a row of the first table, finds every row of the second that a Yes rule could accept, and up to `spareCount`
/// more that share a rare word with it, for review.
///
/// A score is a mean of weights. So a test such as `name>0.8` passes only if enough words pair in ways whose own weight
/// passes it, and it is enough to look up the few rarest words of the row, in one such column of each rule.
/// Where those have many partners, signatures rule out the ones that lack the other words that the rule demands.
class CandidateIndex {
public:
    /// `comparisons` are those of the settings' columns, in order, and must outlive the index.
    CandidateIndex(const MappingSettings& settings, std::vector<const PreparedComparison*> comparisons,
                   std::size_t spareCount, WordIndexes& known);

    /// The most rows that find() can give for these together.
    std::uint64_t pairCount(std::span<const Row> rows) const;

    /// Replaces `rows` with the candidates of `row`, in order. Returns its share of pairCount().
    std::uint64_t find(Row row, std::vector<Row>& rows) const;

private:
    /// A test that only pairs of words in one of the `index`'s ways can pass.
    struct Demand {
        ScoreTest test;
        std::size_t column;
        std::size_t index;
        double highestWeight;
        double highestFailingWeight;
        double dropWeight;
    };

    struct Lookup {
        std::uint64_t partnerCount;
        const WordIndex* index;
        TermId word;
        const std::vector<Demand>* sieve = nullptr; ///< What its partners must also meet, if they are many.
    };

    std::size_t indexFor(std::size_t column, TransformationSet ways);
    std::optional<Demand> demandOf(const MappingSettings& settings, ScoreTest test);

    /// Valid until this thread's next call; nothing if every row is a candidate.
    std::optional<std::span<const Lookup>> lookupsOf(Row row) const;
    void addWords(Row row, std::size_t column, std::size_t index, std::vector<Lookup>& lookups) const;
    std::uint64_t addDemanded(Row row, const Demand& demand, std::vector<Lookup>& lookups) const;
    void sift(Row row, const Demand& demand, std::vector<Row>& rows, std::size_t first) const;
    void addRarest(Row row, std::vector<Lookup>& lookups) const;

    std::vector<const PreparedComparison*> m_comparisons;
    std::size_t m_secondRows;
    std::size_t m_spareCount;
    std::vector<std::pair<std::size_t, TransformationSet>> m_specs; ///< Those for spare rows come first.
    std::vector<std::shared_ptr<const WordIndex>> m_indexes;
    std::vector<std::vector<Demand>> m_rules;
};

} // namespace onefold
