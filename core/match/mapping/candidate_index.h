#pragma once

#include "core/match/mapping/pair_index.h"
#include "core/rules/mapping.h"

namespace onefold {

/// For a row of the first table, finds every row of the second that a Yes rule could accept, and up to `spareCount`
/// more that share a rare word with it, for review.
///
/// A score is a mean of weights. So a test such as `name>0.8` passes only if enough words pair in ways whose own weight
/// passes it, and it is enough to look up the few rarest words of the row, in one such column of each rule.
/// Where those have many partners, signatures rule out the ones that lack the other words that the rule demands.
/// Where most rows have many, two of the rule's demands are looked up together.
class CandidateIndex {
public:
    /// `comparisons` are those of the settings' columns, in order, and must outlive the index.
    CandidateIndex(const MappingSettings& settings, std::vector<const PreparedComparison*> comparisons,
                   std::size_t spareCount, WordIndexes& known);

    /// About how many rows find() looks at for these together.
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

    struct Rule {
        std::vector<Demand> demands;
        std::optional<PairIndex> pairs;
        std::array<std::size_t, 2> paired{}; ///< The demands that it is of.
    };

    struct Lookup {
        std::uint64_t partnerCount;
        const WordIndex* index; ///< Null for a look-up in the pair index of `sieve`.
        TermId word;
        const Rule* sieve = nullptr; ///< What its partners must also meet, if they are many.
    };
    using WordPairs = std::vector<std::pair<TermId, TermId>>;

    std::size_t indexFor(std::size_t column, TransformationSet ways);
    /// Of the ways that pass the test themselves, or if `isWide` of all that have a weight.
    std::optional<Demand> demandOf(const MappingSettings& settings, ScoreTest test, bool isWide);
    void obtainIndexes(WordIndexes& known);
    std::vector<Row> sampledRows() const;
    void addPairIndex(Rule& rule, const MappingSettings& settings, WordIndexes& known);

    /// Valid until this thread's next call; nothing if every row is a candidate.
    std::optional<std::span<const Lookup>> lookupsOf(Row row) const;
    std::uint64_t findCheapest(Row row, const Rule& rule, std::vector<Lookup>& cheapest) const;
    /// Pairs of words, one of which finds each row that meets both demands, and a guess at how many rows they find;
    /// nothing if the row has too few words.
    std::optional<std::uint64_t> findPairs(Row row, const Demand& first, const Demand& second, WordPairs& pairs) const;
    void addWords(Row row, std::size_t column, std::size_t index, std::vector<Lookup>& lookups) const;
    std::uint64_t addDemanded(Row row, const Demand& demand, std::vector<Lookup>& lookups) const;
    void sift(Row row, const Demand& demand, std::vector<Row>& rows, std::size_t first) const;
    void addRarest(Row row, std::vector<Lookup>& lookups) const;

    std::vector<const PreparedComparison*> m_comparisons;
    std::size_t m_secondRows;
    std::size_t m_spareCount;
    std::vector<std::pair<std::size_t, TransformationSet>> m_specs; ///< Those for spare rows come first.
    std::vector<std::shared_ptr<const WordIndex>> m_indexes;
    std::vector<Rule> m_rules;
};

} // namespace onefold
