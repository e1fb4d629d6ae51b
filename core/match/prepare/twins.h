#pragma once

#include "core/match/match_tables.h"
#include "core/match/prepare/sources.h"

namespace onefold {

struct TwinsSpec {
    /// For the suspects' table, and the candidates' if there are two: every source that the rule, a key or a guard
    /// reads.
    std::vector<std::vector<Source>> sources;
    std::vector<std::size_t> rowCounts;
    bool collapse = true; ///< False where a record's place in the table matters.

    bool operator==(const TwinsSpec&) const = default;
};

/// Records of one table that the rule, keys and guards cannot tell apart. Only the first of each set is compared, and
/// its links stand for all; a link from it to itself joins the set.
class Twins {
public:
    Twins(const TwinsSpec& spec, const NormalizedSources& sources);

    std::size_t recordCount() const { return m_first.size(); }
    Row firstOf(Row record) const { return m_first[record]; }
    /// A first record and its twins, in order; empty for any other record.
    std::span<const Row> operator[](Row first) const { return m_sets[first]; }

    /// The pair whose link, if it has one, stands for `pair`.
    RecordPair standIn(RecordPair pair) const
    {
        const auto [suspect, candidate] = std::minmax(m_first[pair.suspect], m_first[pair.candidate]);
        return {suspect, candidate};
    }
    /// How many pairs of records a stand-in pair stands for.
    std::uint64_t pairCount(RecordPair standIn) const
    {
        const std::uint64_t suspects = m_hasTwins[standIn.suspect] ? m_sets[standIn.suspect].size() : 1;
        const std::uint64_t candidates = m_hasTwins[standIn.candidate] ? m_sets[standIn.candidate].size() : 1;
        return standIn.suspect == standIn.candidate ? suspects * (suspects - 1) / 2 : suspects * candidates;
    }
    /// Calls `visit` with those pairs, the earlier record first, until it returns false.
    void forEachPair(RecordPair standIn, const std::function<bool(RecordPair)>& visit) const;

    /// False where each record stands for itself alone.
    bool areCollapsed() const { return m_areCollapsed; }
    /// By table, all that tells its records apart.
    const std::vector<std::vector<SharedValues>>& content() const { return m_content; }
    /// It orders records in a way that does not depend on the order of the rows.
    std::uint64_t contentHash(Row record) const;

private:
    Row m_firstTableSize;
    bool m_areCollapsed;
    std::vector<std::vector<SharedValues>> m_content; ///< By table.
    Buffer<Row> m_first;
    RowGroups m_sets;
    std::vector<bool> m_hasTwins; ///< By first record. Small enough to stay in the cache, which the sets are not.
};

} // namespace onefold
