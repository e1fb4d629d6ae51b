#pragma once

#include "core/match/group/obligations.h"

namespace onefold {

/// Some records and the links among them, with twins that will surely share a collection taken as one *unit*.
/// Units are numbered in order of their first records.
class UnitGraph {
public:
    using Unit = std::uint32_t;
    struct Edge {
        Unit earlier;
        Unit later;
        double score;
    };

    /// `records` are sorted. Memory is reused from one call to the next.
    void build(const Matches& matches, const Obligations& obligations, std::span<const Row> records);

    std::size_t size() const { return m_firstRecords.size(); }
    Row firstRecord(Unit unit) const { return m_firstRecords[unit]; }
    RecordPair pairOf(const Edge& edge) const { return {firstRecord(edge.earlier), firstRecord(edge.later)}; }
    std::uint64_t recordCount(Unit unit) const { return m_recordCounts[unit]; }
    /// Of the record at that index of those given.
    Unit unitOf(std::size_t index) const { return m_unitOf[index]; }
    /// A unit of several records has an edge to itself.
    std::span<Edge> edges() { return m_edges; }

private:
    struct Entry {
        Row twin;
        std::uint64_t signature;
        std::uint32_t index; ///< Of a record at first, then of a unit.

        auto operator<=>(const Entry&) const = default;
    };

    void formUnits(const Matches& matches, const Obligations& obligations, std::span<const Row> records);
    void connectUnits(const Links& links);

    std::vector<Entry> m_entries;
    std::vector<Unit> m_unitOf;
    std::vector<Row> m_firstRecords;
    std::vector<std::uint32_t> m_recordCounts;
    std::vector<Edge> m_edges;
};

} // namespace onefold
