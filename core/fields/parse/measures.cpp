#include "core/fields/parse/measures.h"

#include "core/text/characters.h"
#include "core/text/normalize.h"
#include "core/text/numbers.h"

#include <fmt/core.h>

#include <array>

namespace onefold {
namespace {

bool isInWord(char c)
{
    return isDigit(c) || isAsciiLetter(c) || static_cast<unsigned char>(c) >= 0x80;
}

/// Each function takes a place in the text and gives the end of what it finds there, or that same place.
class ProductScanner {
public:
    ProductScanner(std::string_view text, const Dictionaries& dictionaries)
        : m_text(text), m_units(dictionaries[WordList::Measures])
    {
    }

    std::size_t size(std::size_t start) const
    {
        const bool isThread = lowerAscii(at(start)) == 'm' && isDigit(at(start + 1));
        std::size_t end = number(start + (isThread ? 1 : 0));
        if (end == start) {
            return clothingSize(start);
        }
        bool isSize = false;
        while (true) {
            const std::size_t afterUnit = unit(end);
            isSize = isSize || (afterUnit > end && !isThread);
            end = afterUnit;
            const std::size_t next = times(end);
            if (next == end) {
                return isSize && !isInWord(at(end)) ? end : start;
            }
            end = number(next);
            isSize = true;
        }
    }

    /// Letters and digits, with any hyphens, dots and slashes between them.
    std::size_t code(std::size_t start) const
    {
        std::size_t end = start;
        while (isInWord(at(end)) || (isOneOf(end, "-./") && isInWord(at(end + 1)))) {
            ++end;
        }
        return end;
    }

private:
    char at(std::size_t place) const { return place < m_text.size() ? m_text[place] : '\0'; }
    bool isOneOf(std::size_t place, std::string_view marks) const { return marks.find(at(place)) != marks.npos; }
    std::size_t space(std::size_t place) const { return at(place) == ' ' ? place + 1 : place; }

    std::size_t number(std::size_t start) const
    {
        std::size_t end = start;
        while (isDigit(at(end)) || (end > start && isOneOf(end, ".,/") && isDigit(at(end + 1)))) {
            ++end;
        }
        return end;
    }

    std::size_t letters(std::size_t start) const
    {
        std::size_t end = start;
        while (isInWord(at(end)) && !isDigit(at(end))) {
            ++end;
        }
        return end;
    }

    std::size_t unit(std::size_t start) const
    {
        if (at(start) == '"') {
            return start + 1;
        }
        const std::size_t word = at(start) == '-' ? start + 1 : space(start);
        const std::size_t first = letters(word);
        for (const std::size_t end : {letters(space(first)), first}) {
            const std::string key = dictionaryKey(m_text.substr(word, end - word));
            // In `2 in 1` it is a word.
            if (m_units.contains(key) && at(end - 1) != ' ' && (key != "in" || !isDigit(at(end + 1)))) {
                return end;
            }
        }
        return start;
    }

    std::size_t times(std::size_t start) const
    {
        constexpr std::string_view sign = "×";
        const std::size_t mark = space(start);
        const std::size_t length =
            m_text.substr(mark).starts_with(sign) ? sign.size() : std::size_t{isOneOf(mark, "xX*")};
        return length > 0 && isDigit(at(space(mark + length))) ? space(mark + length) : start;
    }

    std::size_t clothingSize(std::size_t start) const
    {
        static constexpr auto sizes = std::to_array<std::string_view>({"xxs", "xs", "xl", "xxl", "xxxl"});
        const std::size_t end = code(start);
        return std::ranges::find(sizes, normalized(m_text.substr(start, end - start))) != sizes.end() ? end : start;
    }

    std::string_view m_text;
    const Dictionary& m_units;
};

bool isModelNumber(std::string_view code)
{
    const auto digits = std::ranges::count_if(code, isDigit);
    const bool isOrdinal = code.size() <= 4 && isDigit(code.front()) && std::ssize(code) == digits + 2;
    return digits >= 5 || (digits > 0 && code.size() >= 3 && !isOrdinal && std::ranges::any_of(code, isAsciiLetter));
}

} // namespace

std::string_view standardUnit(std::string_view word, const Dictionaries& dictionaries)
{
    return dictionaries[WordList::Measures].firstKey(word);
}

std::string comparableMeasure(std::string_view text, const Dictionaries& dictionaries)
{
    struct Multiple {
        std::string_view unit;
        std::string_view base;
        double factor;
    };
    static constexpr std::array<Multiple, 6> multiples{{{"cl", "ml", 10},
                                                        {"l", "ml", 1000},
                                                        {"g", "mg", 1000},
                                                        {"kg", "mg", 1'000'000},
                                                        {"cm", "mm", 10},
                                                        {"m", "mm", 1000}}};
    std::string plain = normalized(text);
    std::erase(plain, ' ');
    std::ranges::replace(plain, ',', '.');
    const std::size_t digits = std::min(plain.find_first_not_of("0123456789."), plain.size());
    const std::string_view unit = standardUnit(dictionaryKey(plain.substr(digits)), dictionaries);
    const std::optional<double> number = parseNumber(plain.substr(0, digits));
    if (!number || (unit.empty() && digits < plain.size())) {
        return plain;
    }
    const auto* const multiple = std::ranges::find(multiples, unit, &Multiple::unit);
    return multiple == multiples.end() ? fmt::format("{:.12g}{}", *number, unit)
                                       : fmt::format("{:.12g}{}", *number * multiple->factor, multiple->base);
}

bool isMinorWord(std::string_view word, const Dictionaries& dictionaries)
{
    return dictionaries[WordList::MinorWords].contains(word);
}

ProductDetails parseProduct(std::string_view text, const Dictionaries& dictionaries)
{
    const ProductScanner scanner(text, dictionaries);
    ProductDetails details;
    for (std::size_t start = 0; start < text.size();) {
        if (!isInWord(text[start])) {
            ++start;
            continue;
        }
        std::size_t end = scanner.size(start);
        if (end > start) {
            details.sizes.push_back(text.substr(start, end - start));
        } else if (end = scanner.code(start); isModelNumber(text.substr(start, end - start))) {
            details.models.push_back(text.substr(start, end - start));
        }
        start = end;
    }
    return details;
}

} // namespace onefold
