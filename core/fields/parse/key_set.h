#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace onefold {

/// Numbers words from 0, in the order in which they are first added. Made for look-ups that mostly miss.
class KeySet {
public:
    KeySet();

    std::uint32_t add(std::string_view word);

    std::optional<std::uint32_t> find(std::string_view word) const
    {
        if (word.empty() || (m_lengths[static_cast<std::uint8_t>(word.front())] & lengthBit(word)) == 0) {
            return std::nullopt;
        }
        const std::uint32_t slot = m_slots[slotOf(word)];
        return slot == 0 ? std::nullopt : std::optional(slot - 1);
    }

    std::uint32_t size() const { return static_cast<std::uint32_t>(m_starts.size() - 1); }

private:
    static std::uint32_t lengthBit(std::string_view word) { return 1U << (word.size() % 32); }
    std::string_view wordAt(std::uint32_t number) const;
    std::size_t slotOf(std::string_view word) const;

    std::string m_letters;
    std::vector<std::uint32_t> m_starts{0};
    std::vector<std::uint32_t> m_slots;         ///< A word's number plus one, or 0.
    std::array<std::uint32_t, 256> m_lengths{}; ///< Of the words with each first byte.
};

} // namespace onefold
