#pragma once

#include "core/compare/spelling/characters.h"

#include <array>
#include <bit>

namespace onefold {

/// Tells quickly that two long texts are many edits apart. Cut into pairs of characters, the second text keeps each
/// pair that no edit touches, and near its place; so each pair that the first text lacks there costs an edit.
/// One for each thread. It pays where one text is compared with many in turn, and does nothing until it sees that.
template <typename Char>
class EditScreen {
public:
    using View = std::basic_string_view<Char>;

    /// False if it cannot tell.
    bool needsMoreEdits(View a, View b, std::size_t most)
    {
        if (2 * most >= b.size() || !turnTo(a)) {
            return false;
        }
        const auto gap = std::ssize(a) - std::ssize(b);
        const auto edits = static_cast<std::ptrdiff_t>(most);
        const auto zoneAt = [&](std::ptrdiff_t place) {
            return static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(place, 0, std::ssize(a) - 1)) >> m_zoneBits;
        };
        constexpr std::size_t stretch = 16;
        std::size_t missing = 0;
        for (std::size_t start = 0; start + stretch <= b.size() && missing <= most; start += stretch) {
            const auto place = static_cast<std::ptrdiff_t>(start);
            const std::uint32_t near = (~0U << zoneAt(place + (gap - edits) / 2 - 1)) &
                                       (~0U >> (31 - zoneAt(place + std::ptrdiff_t{stretch} + (gap + edits) / 2)));
            for (std::size_t at = start; at < start + stretch; at += 2) {
                missing += (m_zones[slotOf(b, at)] & near) == 0 ? 1 : 0;
            }
        }
        return missing > most;
    }

private:
    static constexpr std::size_t slotCount = 4096;

    static std::size_t slotOf(View text, std::size_t at)
    {
        return (codeOf(text[at]) * 67 + codeOf(text[at + 1])) % slotCount;
    }

    /// Says whether the zones are those of `text`, which they are from the second time in a row.
    bool turnTo(View text)
    {
        if (text != m_text) {
            for (std::size_t at = 0; m_isReady && at + 1 < m_text.size(); ++at) {
                m_zones[slotOf(m_text, at)] = 0;
            }
            m_text = text;
            m_isReady = false;
        } else if (!m_isReady && !text.empty()) {
            m_zoneBits = static_cast<int>(std::bit_width(text.size() / 32));
            for (std::size_t at = 0; at + 1 < text.size(); ++at) {
                m_zones[slotOf(text, at)] |= 1U << (at >> m_zoneBits);
            }
            m_isReady = true;
        }
        return m_isReady;
    }

    std::basic_string<Char> m_text;
    bool m_isReady = false;
    int m_zoneBits = 0;
    std::array<std::uint32_t, slotCount> m_zones{}; ///< By pair of characters: in which of 32 zones the text has it.
};

} // namespace onefold
