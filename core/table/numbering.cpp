#include "core/table/numbering.h"

#include <bit>

namespace onefold {

IdSlots::IdSlots(std::size_t rowCount)
    : m_rowCount(rowCount), m_idMask(static_cast<std::uint32_t>(std::bit_ceil(rowCount + 1) - 1))
{
}

void IdSlots::makeRoomForAll()
{
    m_slots.assign(2 * (m_rowCount + batch), blankValue);
}

void IdSlots::makeRoom(std::size_t rowsRead, ValueId next, const std::function<std::uint64_t(ValueId)>& hashOfId)
{
    const std::size_t largest = 2 * (m_rowCount + batch);
    if (2 * (next + batch) <= m_slots.size() || m_slots.size() == largest) {
        return;
    }
    // Where hardly a value has come twice so far, it spares hashing them all again and again.
    const bool seemDistinct = next > 16'384 && next > rowsRead / 4 * 3;
    const std::size_t size = std::max<std::size_t>(8 * std::size_t{next}, 1024);
    m_slots = Buffer<std::uint32_t>();
    m_slots.assign(seemDistinct || 2 * size > largest ? largest : size, blankValue);

    std::array<std::uint64_t, batch> hashes{};
    for (std::size_t begin = blankValue + 1; begin < next; begin += batch) {
        const std::size_t count = std::min(batch, next - begin);
        for (std::size_t at = 0; at < count; ++at) {
            hashes[at] = hashOfId(static_cast<ValueId>(begin + at));
            prefetchFor(hashes[at]);
        }
        for (std::size_t at = 0; at < count; ++at) {
            findOrAdd(hashes[at], static_cast<ValueId>(begin + at), [](ValueId) { return false; });
        }
    }
}

} // namespace onefold
