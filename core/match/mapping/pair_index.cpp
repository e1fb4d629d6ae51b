#include "core/match/mapping/pair_index.h"

#include "core/base/hash.h"

namespace onefold {

PairIndex::PairIndex(const WordIndex& first, const WordIndex& second) : m_first(first), m_second(second)
{
    const ValueLists<std::uint64_t> hashes(first.rowCount(),
                                           [this](Row row, std::vector<std::uint64_t>& list) { addHashes(row, list); });
    const std::span<const std::uint64_t> all = hashes.items();
    m_starts.assign(all.size() / 8 + 2, 0);
    for (const std::uint64_t hash : all) {
        ++m_starts[bucketOf(hash)];
    }
    std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
    m_entries.resize(all.size());
    for (Row row = 0; row < hashes.size(); ++row) {
        for (const std::uint64_t hash : hashes[row]) {
            m_entries[--m_starts[bucketOf(hash)]] = {static_cast<std::uint32_t>(hash), row};
        }
    }
}

std::size_t PairIndex::entryCount(const WordIndex& first, const WordIndex& second, Row row)
{
    const auto keyCount = [row](const WordIndex& index) {
        std::size_t count = 0;
        for (const TermId word : index.wordsOf(row)) {
            count += index.filedKeys(word).size();
        }
        return count;
    };
    return keyCount(first) * keyCount(second) / (&first == &second ? 2 : 1);
}

std::uint64_t PairIndex::hashOf(WordIndex::Key a, WordIndex::Key b) const
{
    if (&m_first == &m_second && b < a) {
        std::swap(a, b);
    }
    return mixBits((std::uint64_t{a} << 32) | b);
}

void PairIndex::addHashes(Row row, std::vector<std::uint64_t>& hashes) const
{
    const std::span<const TermId> firstWords = m_first.wordsOf(row);
    for (std::size_t at = 0; at < firstWords.size(); ++at) {
        for (const TermId other : m_second.wordsOf(row).subspan(&m_first == &m_second ? at + 1 : 0)) {
            for (const WordIndex::Key a : m_first.filedKeys(firstWords[at])) {
                std::ranges::transform(m_second.filedKeys(other), std::back_inserter(hashes),
                                       [&](WordIndex::Key b) { return hashOf(a, b); });
            }
        }
    }
}

void PairIndex::addPartners(std::span<const std::pair<TermId, TermId>> words, std::vector<Row>& rows) const
{
    // One kind of cache miss a loop, so that many are under way at once.
    thread_local std::vector<std::uint64_t> hashes;
    hashes.clear();
    for (const auto& [first, second] : words) {
        for (const WordIndex::Key a : m_first.soughtKeys(first)) {
            for (const WordIndex::Key b : m_second.soughtKeys(second)) {
                prefetch(&m_starts[bucketOf(hashes.emplace_back(hashOf(a, b)))]);
            }
        }
    }
    for (const std::uint64_t hash : hashes) {
        prefetch(m_entries.data() + m_starts[bucketOf(hash)]);
    }
    for (const std::uint64_t hash : hashes) {
        const std::size_t bucket = bucketOf(hash);
        for (const Entry entry :
             std::span(m_entries.data() + m_starts[bucket], m_entries.data() + m_starts[bucket + 1])) {
            if (entry.check == static_cast<std::uint32_t>(hash)) {
                rows.push_back(entry.row);
            }
        }
    }
}

} // namespace onefold
