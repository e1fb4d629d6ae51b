#include "core/fields/parse/postcodes.h"

#include "core/text/characters.h"

namespace onefold {
namespace {

bool hasAnyShape(std::string_view text, std::initializer_list<std::string_view> shapes)
{
    return std::ranges::any_of(shapes, [&](std::string_view shape) { return hasShape(text, shape); });
}

bool isBritishOrCanadian(std::string_view key)
{
    return hasAnyShape(key, {"A99AA", "A999AA", "AA99AA", "AA999AA", "A9A9AA", "AA9A9AA", "A9A9A9"});
}

} // namespace

bool hasShape(std::string_view text, std::string_view shape)
{
    return std::ranges::equal(text, shape, [](char c, char wanted) {
        return wanted == '9' ? isDigit(c) : (wanted == 'A' ? isAsciiLetter(c) : c == wanted);
    });
}

int postcodeLengthUpTo(const Tokens& tokens, int end)
{
    if (end == 0 || !tokens[end - 1].hasDigit) {
        return 0;
    }
    const std::string_view last = tokens[end - 1].key;
    if (end > 2 && tokens[end - 2].hasDigit) {
        const std::string_view both = tokens.key(end - 2, end);
        if ((last.size() == 3 && isBritishOrCanadian(both)) || (last.size() == 4 && hasShape(both, "999999999"))) {
            return 2;
        }
    }
    const std::string_view text = tokens[end - 1].text;
    const bool isWhole = text.substr(0, 5).find('-') == std::string_view::npos;
    const bool isZip = isWhole && hasAnyShape(last, {"99999", "999999999"});
    return isZip || hasAnyShape(text, {"9999-9999", "99999-999", "999-9999"}) || isBritishOrCanadian(last) ? 1 : 0;
}

int postcodeLengthBeforeTown(const Tokens& tokens, int at, int end)
{
    if (!tokens[at].hasDigit) {
        return 0;
    }
    if (at + 2 < end && hasAnyShape(tokens.text(at, at + 2), {"9999 AA", "999 99"}) && !tokens[at + 2].hasDigit) {
        // `1950 St Maurice` and `2300 La Chaux-de-Fonds` are no Dutch codes.
        const std::string_view letters = tokens[at + 1].text;
        const bool isWord = letters[0] != lowerAscii(letters[0]) && letters[1] == lowerAscii(letters[1]);
        if (!isWord) {
            return 2;
        }
    }
    return hasAnyShape(tokens[at].text, {"99999", "9999", "9999AA", "A-99999", "A-9999", "AA-99999", "AA-9999",
                                         "99-999", "9999-999", "99999-999", "999999"})
               ? 1
               : 0;
}

} // namespace onefold
