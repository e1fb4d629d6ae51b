#pragma once

#include "core/table/column.h"

#include <array>
#include <utility>

namespace onefold {

/// The number of a distinct value, from 1 in order of first appearance. 0 is the blank.
using ValueId = std::uint32_t;
inline constexpr ValueId blankValue = 0;

struct Numbering {
    Buffer<ValueId> ids;          ///< By row.
    Buffer<Row> firstRows{noRow}; ///< By id.
};

/// Finds ids by their values' hashes. A slot is four bytes: an id, and above it as many bits of the hash as fit.
class IdSlots {
public:
    /// Hashing this many values before looking any up lets their cache misses overlap.
    static constexpr std::size_t batch = 64;

    explicit IdSlots(std::size_t rowCount);

    /// For the next batch, after `rowsRead` have given the ids below `next`.
    void makeRoom(std::size_t rowsRead, ValueId next, const std::function<std::uint64_t(ValueId)>& hashOfId);
    /// Forgets all ids, and leaves room for one a row.
    void makeRoomForAll();
    void prefetchFor(std::uint64_t hash) const { prefetch(&m_slots[homeOf(hash)]); }

    /// The id that `isWanted` accepts, or else the blank.
    template <typename IsWanted>
    ValueId find(std::uint64_t hash, IsWanted isWanted) const
    {
        return m_slots[placeOf(hash, isWanted)] & m_idMask;
    }

    /// The same, or else `next`, which is then added.
    template <typename IsWanted>
    ValueId findOrAdd(std::uint64_t hash, ValueId next, IsWanted isWanted)
    {
        std::uint32_t& slot = m_slots[placeOf(hash, isWanted)];
        if (slot == blankValue) {
            slot = tagOf(hash) | next;
        }
        return slot & m_idMask;
    }

private:
    std::size_t homeOf(std::uint64_t hash) const { return ((hash & 0x7FFFFFFF) * m_slots.size()) >> 31; }
    std::uint32_t tagOf(std::uint64_t hash) const { return static_cast<std::uint32_t>(hash >> 31) & ~m_idMask; }

    template <typename IsWanted>
    std::size_t placeOf(std::uint64_t hash, IsWanted isWanted) const
    {
        std::size_t at = homeOf(hash);
        for (; m_slots[at] != blankValue; at = at + 1 == m_slots.size() ? 0 : at + 1) {
            if (const ValueId id = m_slots[at] ^ tagOf(hash); id <= m_idMask && isWanted(id)) {
                break;
            }
        }
        return at;
    }

    std::size_t m_rowCount;
    std::uint32_t m_idMask;
    Buffer<std::uint32_t> m_slots;
};

/// Gives equal rows one id. `hashOf(row)` is 0 for a blank row; `areEqual(row, row)` settles equal hashes.
template <typename HashOf, typename AreEqual>
Numbering numberDistinct(std::size_t rowCount, HashOf hashOf, AreEqual areEqual)
{
    Numbering result;
    result.ids.resize(rowCount);
    result.firstRows.reserve(rowCount + 1);
    const auto nextId = [&] { return static_cast<ValueId>(result.firstRows.size()); };
    const std::function<std::uint64_t(ValueId)> hashOfId = [&](ValueId id) { return hashOf(result.firstRows[id]); };
    IdSlots table(rowCount);
    std::array<std::uint64_t, IdSlots::batch> hashes{};
    for (std::size_t begin = 0; begin < rowCount; begin += hashes.size()) {
        table.makeRoom(begin, nextId(), hashOfId);
        const std::size_t count = std::min(hashes.size(), rowCount - begin);
        for (std::size_t at = 0; at < count; ++at) {
            hashes[at] = hashOf(static_cast<Row>(begin + at));
            table.prefetchFor(hashes[at]);
        }
        for (std::size_t at = 0; at < count; ++at) {
            const auto row = static_cast<Row>(begin + at);
            const auto isOwn = [&](ValueId id) { return areEqual(result.firstRows[id], row); };
            result.ids[row] = hashes[at] == 0 ? blankValue : table.findOrAdd(hashes[at], nextId(), isOwn);
            if (result.ids[row] == nextId()) {
                result.firstRows.push_back(row);
            }
        }
    }
    return result;
}

/// Marks a hash as that of a row which is not blank.
constexpr std::uint64_t nonBlankHash(std::uint64_t hash)
{
    return hash | (std::uint64_t{1} << 63);
}

} // namespace onefold
