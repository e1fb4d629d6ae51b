#include "core/fields/parse/key_set.h"

#include "core/base/hash.h"

namespace onefold {

KeySet::KeySet() : m_slots(64) {}

std::uint32_t KeySet::add(std::string_view word)
{
    if (std::size_t{size()} * 2 >= m_slots.size()) {
        m_slots.assign(m_slots.size() * 4, 0);
        for (std::uint32_t number = 0; number < size(); ++number) {
            m_slots[slotOf(wordAt(number))] = number + 1;
        }
    }
    std::uint32_t& slot = m_slots[slotOf(word)];
    if (slot == 0) {
        m_letters += word;
        m_starts.push_back(static_cast<std::uint32_t>(m_letters.size()));
        slot = size();
        if (!word.empty()) {
            m_lengths[static_cast<std::uint8_t>(word.front())] |= lengthBit(word);
        }
    }
    return slot - 1;
}

std::string_view KeySet::wordAt(std::uint32_t number) const
{
    return {m_letters.data() + m_starts[number], m_starts[number + 1] - m_starts[number]};
}

std::size_t KeySet::slotOf(std::string_view word) const
{
    const std::size_t mask = m_slots.size() - 1;
    std::size_t at = hashText(word) & mask;
    while (m_slots[at] != 0 && wordAt(m_slots[at] - 1) != word) {
        at = (at + 1) & mask;
    }
    return at;
}

} // namespace onefold
