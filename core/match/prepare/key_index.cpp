#include "core/match/prepare/key_index.h"

#include "core/base/hash.h"
#include "core/match/prepare/key_text.h"
#include "core/match/prepare/neighbour_key.h"

namespace onefold {
namespace {

bool isWholeValue(const KeyPart& part)
{
    return part.algorithm.empty() && part.start <= 1 && part.length == 0 && !part.removeNoise &&
           part.sorting == KeyPart::Sorting::None;
}

SharedValues partValues(const KeySpec::Part& spec, const NormalizedSources& sources)
{
    if (spec.sides.size() == 1 && isWholeValue(spec.part)) {
        return sources.at(spec.sides.front());
    }
    std::array<Column, 2> texts;
    std::vector<RewrittenValues> columns;
    for (const Source& side : spec.sides) {
        const DistinctValues& values = *sources.at(side);
        columns.push_back({values, texts.at(columns.size()) = keyPartTexts(spec.part, values.vocabulary)});
    }
    return std::make_shared<const DistinctValues>(mergeValues(columns));
}

/// The suspects' values come first in partValues, so on their own they get the same ids.
Buffer<std::uint32_t> suspectCounts(const KeySpec::Part& spec, const NormalizedSources& sources)
{
    if (spec.sides.size() == 1) {
        return {};
    }
    return partValues({spec.part, {spec.sides.front()}}, sources)->vocabulary.counts;
}

} // namespace

KeySpec::KeySpec(const MatchKey& key, const MatchTables& tables)
    : joinParts(key.joinParts), recordCount(tables.recordCount()), firstCandidate(tables.firstCandidate())
{
    for (const KeyPart& part : key.parts) {
        if (!part.active) {
            continue;
        }
        std::vector<std::string> names{part.column};
        if (part.pieces == KeyPart::Pieces::Place && !part.latitudeColumn.empty()) {
            names.push_back(part.latitudeColumn);
        }
        parts.push_back({part, {sourceOf(tables.suspects, names)}});
        if (tables.isLink()) {
            names.front() = part.candidateColumn.empty() ? part.column : part.candidateColumn;
            parts.back().sides.push_back(sourceOf(*tables.candidates, names));
        }
    }
}

KeyIndex::KeyIndex(const KeySpec& spec, const NormalizedSources& sources, bool countsAreFrozen)
    : m_joinParts(spec.joinParts)
{
    for (const KeySpec::Part& part : spec.parts) {
        m_parts.push_back(partValues(part, sources));
    }
    if (std::ranges::any_of(spec.parts,
                            [](const auto& each) { return each.part.pieces == KeyPart::Pieces::Neighbours; })) {
        NeighbourValues values = neighbourValues(spec, m_parts);
        m_several = std::move(values.ofRecords);
        m_valueCount = values.count;
        return;
    }
    std::vector<SharedValues> wholeParts;
    for (std::size_t at = 0; at < m_parts.size(); ++at) {
        if (const KeySpec::Part& part = spec.parts[at]; part.part.pieces == KeyPart::Pieces::Whole) {
            wholeParts.push_back(m_parts[at]);
        } else {
            m_pieced = m_parts[at];
            m_pieces = keyPieces(part.part, m_pieced->vocabulary, {suspectCounts(part, sources), countsAreFrozen});
        }
    }
    numberWholeParts(wholeParts, spec.recordCount);
    if (m_pieced == nullptr || spec.recordCount == 0) {
        return;
    }
    HashLists valuesOfRecords;
    std::vector<std::uint64_t> hashes;
    for (Row record = 0; record < spec.recordCount; ++record) {
        hashes.clear();
        for (const std::uint64_t piece :
             m_pieces[m_single[record] == blankValue ? blankValue : m_pieced->ids[record]]) {
            hashes.push_back(combineHashes(piece, m_single[record]));
        }
        valuesOfRecords.add(hashes);
    }
    assign(valuesOfRecords);
}

KeyIndex::KeyIndex(const HashLists& valuesOfRecords)
{
    assign(valuesOfRecords);
}

std::string KeyIndex::text(Row record, std::string_view separator) const
{
    std::string joined;
    for (const SharedValues& part : m_parts) {
        joined.append(m_joinParts || joined.empty() ? "" : separator).append((*part)[record]);
    }
    return valuesOf(record).empty() ? "" : joined;
}

void KeyIndex::hashesOf(Row record, std::vector<std::uint64_t>& hashes) const
{
    hashes.clear();
    if (valuesOf(record).empty()) {
        return;
    }
    std::string whole;
    for (const SharedValues& part : m_parts) {
        if (part != m_pieced) {
            whole.append((*part)[record]).append(m_joinParts ? "" : "|");
        }
    }
    if (m_pieced == nullptr) {
        hashes.push_back(hashText(whole));
        return;
    }
    for (const std::uint64_t piece : m_pieces[m_pieced->ids[record]]) {
        hashes.push_back(combineHashes(piece, hashText(whole)));
    }
}

ValueId KeyIndex::firstSharedOfSeveral(RecordPair pair) const
{
    const std::span<const ValueId> ours = m_several[pair.suspect];
    const std::span<const ValueId> theirs = m_several[pair.candidate];
    for (auto a = ours.begin(), b = theirs.begin(); a != ours.end() && b != theirs.end(); ++(*a < *b ? a : b)) {
        if (*a == *b) {
            return *a;
        }
    }
    return blankValue;
}

void KeyIndex::numberWholeParts(std::span<const SharedValues> parts, std::size_t recordCount)
{
    if (parts.empty()) {
        m_single.assign(recordCount, 1);
        m_valueCount = 2;
    } else if (parts.size() == 1) {
        m_single = parts.front()->ids;
        m_valueCount = parts.front()->vocabulary.size();
    } else if (m_joinParts) {
        DistinctValues joined = distinctValues(Column::generate(recordCount, [&](Row record, std::string& joinedText) {
            for (const SharedValues& part : parts) {
                joinedText += (*part)[record];
            }
        }));
        m_single = std::move(joined.ids);
        m_valueCount = joined.vocabulary.size();
    } else {
        Numbering numbering = numberTuples(parts, recordCount, BlankPart::BlanksTheWhole);
        m_single = std::move(numbering.ids);
        m_valueCount = numbering.firstRows.size();
    }
}

void KeyIndex::assign(const HashLists& valuesOfRecords)
{
    NumberedLists numbered = numberHashes(valuesOfRecords);
    m_several = std::move(numbered.lists);
    m_valueCount = numbered.hashes.size();
    m_single = {};
}

} // namespace onefold
