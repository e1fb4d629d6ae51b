#include "core/match/group/unit_graph.h"

namespace onefold {

void UnitGraph::build(const Matches& matches, const Obligations& obligations, std::span<const Row> records)
{
    formUnits(matches, obligations, records);
    connectUnits(*matches.links);
}

void UnitGraph::formUnits(const Matches& matches, const Obligations& obligations, std::span<const Row> records)
{
    const Twins& twins = matches.plan->twins();
    m_entries.clear();
    for (std::uint32_t index = 0; index < records.size(); ++index) {
        const Row twin = twins.firstOf(records[index]);
        // Twins need not match each other: they may be blank, or the rule may ask for a difference.
        const bool isAlone = twins[twin].size() == 1 || matches.links->find({twin, twin}) == nullptr;
        m_entries.push_back({twin, isAlone ? index : obligations.signatureOf(records[index]), index});
    }
    std::ranges::sort(m_entries);

    // Each record first notes the first record of its unit, which is numbered before it.
    m_unitOf.resize(records.size());
    std::size_t unitCount = 0;
    for (const Entry entry : m_entries) {
        if (unitCount == 0 || entry.twin != m_entries[unitCount - 1].twin ||
            entry.signature != m_entries[unitCount - 1].signature) {
            m_entries[unitCount++] = entry;
        }
        m_unitOf[entry.index] = m_entries[unitCount - 1].index;
    }
    m_entries.resize(unitCount);
    m_firstRecords.clear();
    m_recordCounts.assign(unitCount, 0);
    for (std::size_t index = 0; index < records.size(); ++index) {
        if (m_unitOf[index] == index) {
            m_unitOf[index] = static_cast<Unit>(m_firstRecords.size());
            m_firstRecords.push_back(records[index]);
        } else {
            m_unitOf[index] = m_unitOf[m_unitOf[index]];
        }
        ++m_recordCounts[m_unitOf[index]];
    }
    for (Entry& entry : m_entries) {
        entry.index = m_unitOf[entry.index];
    }
}

void UnitGraph::connectUnits(const Links& links)
{
    // In a large component, an index by record is quicker than a search.
    Buffer<std::uint32_t> firstEntries(m_entries.size() > links.recordCount() / 64 + 1000 ? links.recordCount() : 0, 0);
    for (auto at = static_cast<std::uint32_t>(m_entries.size()); !firstEntries.empty() && at-- > 0;) {
        firstEntries[m_entries[at].twin] = at;
    }
    const auto entriesOf = [&](Row twin) {
        const auto first = firstEntries.empty() ? std::ranges::lower_bound(m_entries, twin, {}, &Entry::twin)
                                                : m_entries.begin() + firstEntries[twin];
        return std::span(first,
                         std::find_if(first, m_entries.end(), [twin](const Entry& e) { return e.twin != twin; }));
    };
    m_edges.clear();
    for (const Entry& ours : m_entries) {
        for (const Link& link : links.from(ours.twin)) {
            for (const Entry& theirs : entriesOf(link.candidate)) {
                const bool isRepeat = theirs.twin == ours.twin && theirs.index < ours.index;
                if (!isRepeat && (theirs.index != ours.index || m_recordCounts[ours.index] > 1)) {
                    m_edges.push_back(
                        {std::min(ours.index, theirs.index), std::max(ours.index, theirs.index), link.score});
                }
            }
        }
        refuseTooManyLinks(m_edges.size());
    }
}

} // namespace onefold
