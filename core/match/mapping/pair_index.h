#pragma once

#include "core/match/mapping/word_index.h"

namespace onefold {

/// Finds the rows of the second table that have a partner for each of two words. Each word alone has more partners the
/// larger the table is, but the two together have few. Both indexes must outlive it. If they are the same one, the
/// partners are two different words of the row.
class PairIndex {
public:
    PairIndex(const WordIndex& first, const WordIndex& second);

    /// How many entries a row would make.
    static std::size_t entryCount(const WordIndex& first, const WordIndex& second, Row row);

    /// It may give other rows too, and some twice.
    void addPartners(std::span<const std::pair<TermId, TermId>> words, std::vector<Row>& rows) const;

private:
    struct Entry {
        std::uint32_t check; ///< The half of the hash that does not choose the bucket.
        Row row;
    };

    std::uint64_t hashOf(WordIndex::Key a, WordIndex::Key b) const;
    void addHashes(Row row, std::vector<std::uint64_t>& hashes) const;
    std::size_t bucketOf(std::uint64_t hash) const { return ((hash >> 32) * (m_starts.size() - 1)) >> 32; }

    const WordIndex& m_first;
    const WordIndex& m_second;
    Buffer<std::uint32_t> m_starts;
    Buffer<Entry> m_entries;
};

} // namespace onefold
