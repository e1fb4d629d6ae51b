#include "core/compare/spelling/keyboard.h"

#include "core/compare/scorer.h"
#include "core/compare/spelling/characters.h"
#include "core/compare/spelling/edit_distance.h"
#include "core/compare/spelling/keyboard_kernel.h"

namespace onefold {
namespace {

using Rows = std::array<std::string_view, 4>;

/// Each row lies about half a key to the right of the one above. A space stands for a key that normalising removes.
Rows rowsOf(std::string_view layout)
{
    if (layout == "QWERTZ") {
        return {"1234567890", "qwertzuiop +", "asdfghjkl  #", "yxcvbnm,.-"};
    }
    if (layout == "AZERTY") {
        return {"1234567890)=", "azertyuiop^$", "qsdfghjklm *", "wxcvbn,;:!"};
    }
    return {"1234567890-=", "qwertyuiop[]", "asdfghjkl;'", "zxcvbnm,./"};
}

} // namespace

KeyboardScore::KeyboardScore(std::string_view layout)
{
    std::int32_t rowStart = 1;
    for (const std::string_view row : rowsOf(layout)) {
        std::int32_t place = rowStart;
        for (const char key : row) {
            m_places.at(codeOf(key)) = key == ' ' ? 0 : place;
            place += keyWidth;
        }
        rowStart += keyRowLength + keyWidth / 2;
    }
}

int KeyboardScore::operator()(std::string_view a, std::string_view b, double floor) const
{
    // No edit costs less than a half, and counting them is much quicker.
    constexpr std::size_t shortText = 64;
    if (const std::size_t most = mostLost(2 * std::max(a.size(), b.size()), floor);
        a.size() > shortText && most < a.size() && editDistance(a, b, most) > most) {
        return 0;
    }
    return withCharacters(a, b, [this](auto left, auto right) {
        const std::size_t whole = 2 * std::max(left.size(), right.size());
        dropSharedEnds(left, right);
        thread_local std::array<KeyStrokes, 2> strokes;
        // The two texts' other characters lie far from every key, and from each other.
        const auto type = [this](auto first, auto last, std::int32_t nowhere, KeyStrokes& typed) {
            typed.characters.clear();
            typed.places.clear();
            for (; first != last; ++first) {
                const std::size_t code = codeOf(*first);
                typed.characters.push_back(static_cast<std::int32_t>(code));
                typed.places.push_back(code < m_places.size() && m_places[code] != 0 ? m_places[code] : nowhere);
            }
        };
        type(left.begin(), left.end(), -1000, strokes[0]);
        type(right.rbegin(), right.rend(), 2000, strokes[1]);
        return whole == 0 ? 100 : percent(whole - halfEdits(strokes[0], strokes[1]), whole);
    });
}

} // namespace onefold
