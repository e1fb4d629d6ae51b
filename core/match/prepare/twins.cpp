#include "core/match/prepare/twins.h"

#include "core/base/hash.h"

namespace onefold {

Twins::Twins(const TwinsSpec& spec, const NormalizedSources& sources)
    : m_firstTableSize(static_cast<Row>(spec.rowCounts.front())), m_areCollapsed(spec.collapse)
{
    for (std::size_t side = 0; side < spec.sources.size(); ++side) {
        std::vector<SharedValues> columns;
        for (const Source& source : spec.sources[side]) {
            columns.push_back(sources.at(source));
        }
        const std::size_t rowCount = spec.rowCounts[side];
        const auto offset = static_cast<Row>(m_first.size());
        const Numbering sets = numberTuples(columns, spec.collapse ? rowCount : 0, BlankPart::IsAValue);
        m_first.resize(offset + rowCount);
        for (Row row = 0; row < rowCount; ++row) {
            m_first[offset + row] = offset + (spec.collapse ? sets.firstRows[sets.ids[row]] : row);
        }
        m_content.push_back(std::move(columns));
    }
    m_sets = RowGroups(m_first, m_first.size());
    m_hasTwins.resize(m_first.size());
    for (Row record = 0; record < m_first.size(); ++record) {
        m_hasTwins[record] = m_sets[record].size() > 1;
    }
}

void Twins::forEachPair(RecordPair standIn, const std::function<bool(RecordPair)>& visit) const
{
    const std::span<const Row> suspects = m_sets[standIn.suspect];
    for (std::size_t at = 0; at < suspects.size(); ++at) {
        for (const Row other : m_sets[standIn.candidate].subspan(standIn.suspect == standIn.candidate ? at + 1 : 0)) {
            if (!visit({std::min(suspects[at], other), std::max(suspects[at], other)})) {
                return;
            }
        }
    }
}

std::uint64_t Twins::contentHash(Row record) const
{
    const bool isOfFirst = record < m_firstTableSize;
    std::uint64_t inAnyOrder = 0;
    std::uint64_t inOrder = 0;
    const std::vector<SharedValues>& columns = isOfFirst ? m_content.front() : m_content.back();
    const Row row = isOfFirst ? record : record - m_firstTableSize;
    for (const SharedValues& column : columns) {
        prefetch((*column)[row].data());
    }
    for (const SharedValues& column : columns) {
        const std::uint64_t hash = hashText((*column)[row]);
        inAnyOrder += hash;
        inOrder = combineHashes(inOrder, hash);
    }
    // The order of the columns tells apart only records that hold the same values in different places.
    constexpr int orderedBits = 20;
    return (inAnyOrder << orderedBits) | (inOrder >> (64 - orderedBits));
}

} // namespace onefold
