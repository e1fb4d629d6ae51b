#include "core/io/sheet/digit_mask.h"

#include "core/text/characters.h"
#include "core/text/normalize.h"

#include <algorithm>

namespace onefold {

void DigitMask::addLiteral(std::string_view text)
{
    m_text += text;
    m_places.append(text.size(), ' ');
}

void DigitMask::addSymbol(char symbol)
{
    const bool isPlace = symbol == '0' || symbol == '#' || symbol == '?';
    m_text += symbol;
    m_places += isPlace ? symbol : ' ';
    m_isQuantity = m_isQuantity ||
                   (!isPlace && !isDigit(symbol) && std::string_view(" -()+").find(symbol) == std::string_view::npos);
}

bool DigitMask::isCode() const
{
    const std::string_view places = trimmed(m_places);
    if (m_isQuantity || places.empty()) {
        return false;
    }
    const std::string_view before = std::string_view(m_text).substr(0, m_places.find_first_not_of(' '));
    const bool pads = places.find('0') < places.size() - 1;
    const bool groupsThousands = places.ends_with(" ##0") || (places.starts_with("# ") && places.ends_with(" ###"));
    const bool hasGroups = places.find(' ') != std::string_view::npos;
    return pads || std::ranges::any_of(before, isDigit) || (hasGroups && !groupsThousands);
}

std::string DigitMask::filledWith(std::string_view digits) const
{
    std::string text = m_text;
    for (std::size_t at = text.size(); at-- > 0;) {
        if (m_places[at] != ' ' && !digits.empty()) {
            text[at] = digits.back();
            digits.remove_suffix(1);
        } else if (m_places[at] == '#' || m_places[at] == '?') {
            text.erase(at, 1);
        }
    }
    return std::string(trimmed(text.insert(m_places.find_first_not_of(' '), digits)));
}

} // namespace onefold
