#include "core/table/id_lookup.h"

#include "core/base/hash.h"
#include "core/base/parallel.h"

namespace onefold {
namespace {

/// Calls `visit(row, hash)` for the rows from `begin` up to `end`, some time after asking for each one's slot.
template <typename Visit>
void forEachHash(const Column& ids, std::size_t begin, std::size_t end, const IdSlots& table, Visit visit)
{
    std::array<std::uint64_t, IdSlots::batch> hashes{};
    for (std::size_t first = begin; first < end; first += hashes.size()) {
        const std::size_t count = std::min(hashes.size(), end - first);
        for (std::size_t at = 0; at < count; ++at) {
            hashes[at] = hashText(ids[first + at]);
            table.prefetchFor(hashes[at]);
        }
        for (std::size_t at = 0; at < count; ++at) {
            visit(static_cast<Row>(first + at), hashes[at]);
        }
    }
}

} // namespace

IdLookup::IdLookup(SharedColumn ids) : m_ids(std::move(ids)), m_slots(m_ids->size()), m_isRepeated(m_ids->size())
{
    const Column& cells = *m_ids;
    m_slots.makeRoomForAll();
    forEachHash(cells, 0, cells.size(), m_slots, [&](Row row, std::uint64_t hash) {
        const Row first = m_slots.findOrAdd(hash, row + 1, [&](ValueId id) { return cells[id - 1] == cells[row]; }) - 1;
        if (first != row) {
            m_isRepeated[first] = true;
            m_firstRepeat = std::min(m_firstRepeat, row);
        }
    });
}

Row IdLookup::find(std::string_view id) const
{
    return find(id, hashText(id));
}

Row IdLookup::find(std::string_view id, std::uint64_t hash) const
{
    const ValueId found = m_slots.find(hash, [&](ValueId other) { return (*m_ids)[other - 1] == id; });
    return found == blankValue ? noRow : found - 1;
}

Buffer<Row> IdLookup::findAll(const Column& ids) const
{
    Buffer<Row> rows(ids.size());
    parallelRanges(ids.size(), 65536, [&](std::size_t begin, std::size_t end) {
        forEachHash(ids, begin, end, m_slots, [&](Row row, std::uint64_t hash) { rows[row] = find(ids[row], hash); });
    });
    return rows;
}

} // namespace onefold
