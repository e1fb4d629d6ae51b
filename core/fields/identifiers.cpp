#include "core/fields/identifiers.h"

#include "core/text/characters.h"

#include <algorithm>
#include <array>
#include <string>

namespace onefold {
namespace {

std::string compacted(std::string_view text)
{
    std::string compact;
    for (const char c : text) {
        if (c != ' ' && c != '.' && c != '-' && c != '/') {
            compact += lowerAscii(c);
        }
    }
    return compact;
}

/// In `form`, 9 is a digit, a is a letter and x is either.
bool hasForm(std::string_view text, std::string_view form)
{
    return std::ranges::equal(text, form, [](char c, char wanted) {
        const bool takesDigit = wanted == '9' || wanted == 'x';
        const bool takesLetter = wanted == 'a' || wanted == 'x';
        return (takesDigit && isDigit(c)) || (takesLetter && isAsciiLetter(c)) || c == wanted;
    });
}

/// The Brazilian check digit of `digits`, whose weights rise from 2 at the right and start again after `heaviest`.
char moduloEleven(std::string_view digits, std::size_t heaviest)
{
    std::size_t sum = 0;
    for (std::size_t place = 0; place < digits.size(); ++place) {
        sum += static_cast<std::size_t>(digits[digits.size() - 1 - place] - '0') * (2 + place % (heaviest - 1));
    }
    return static_cast<char>('0' + sum * 10 % 11 % 10);
}

bool isBrazilianTaxId(std::string_view code)
{
    const std::size_t size = code.size();
    const std::size_t heaviest = size == 11 ? 11 : 9;
    return (size == 11 || size == 14) && std::ranges::all_of(code, isDigit) &&
           code[size - 2] == moduloEleven(code.substr(0, size - 2), heaviest) &&
           code[size - 1] == moduloEleven(code.substr(0, size - 1), heaviest);
}

} // namespace

bool isIban(std::string_view text)
{
    std::string code = compacted(text);
    if (code.size() < 15 || code.size() > 34 || !hasForm(code.substr(0, 4), "aa99")) {
        return false;
    }
    std::ranges::rotate(code, code.begin() + 4);
    int remainder = 0;
    for (const char c : code) {
        if (!isDigit(c) && !isAsciiLetter(c)) {
            return false;
        }
        remainder = (isDigit(c) ? remainder * 10 + (c - '0') : remainder * 100 + (c - 'a' + 10)) % 97;
    }
    return remainder == 1;
}

bool isVatId(std::string_view text)
{
    static constexpr auto forms = std::to_array<std::string_view>(
        {"u99999999 at", "9999999999 be",  "999999999 bg",    "9999999999 bg",   "e999999999 ch",   "99999999a cy",
         "99999999 cz",  "999999999 cz",   "9999999999 cz",   "999999999 de",    "99999999 dk",     "999999999 ee",
         "999999999 el", "x9999999x es",   "99999999 fi",     "xx999999999 fr",  "999999999 gb",    "99999999999 hr",
         "99999999 hu",  "9x99999a ie",    "9999999aa ie",    "99999999999 it",  "999999999 lt",    "999999999999 lt",
         "99999999 lu",  "99999999999 lv", "99999999 mt",     "999999999b99 nl", "999999999mva no", "9999999999 pl",
         "999999999 pt", "99999999 ro",    "999999999999 se", "99999999 si",     "9999999999 sk",   "999999999 xi"});
    const std::string code = compacted(text);
    const std::string_view view = code;
    return code.size() > 9 && std::ranges::any_of(forms, [&](std::string_view form) {
               return form.ends_with(view.substr(0, 2)) && hasForm(view.substr(2), form.substr(0, form.size() - 3));
           });
}

bool isGtin(std::string_view text)
{
    const std::string code = compacted(text);
    if ((code.size() != 8 && (code.size() < 12 || code.size() > 14)) || !std::ranges::all_of(code, isDigit)) {
        return false;
    }
    int sum = 0;
    for (std::size_t place = 0; place < code.size(); ++place) {
        sum += (code[code.size() - 1 - place] - '0') * (place % 2 == 0 ? 1 : 3);
    }
    return sum % 10 == 0;
}

bool isIsbn(std::string_view text)
{
    const std::string code = compacted(text);
    if (code.size() == 13) {
        return (code.starts_with("978") || code.starts_with("979")) && isGtin(code);
    }
    if (!hasForm(code, "999999999x") || (!isDigit(code.back()) && code.back() != 'x')) {
        return false;
    }
    int sum = 0;
    int weight = 10;
    for (const char c : code) {
        sum += weight-- * (c == 'x' ? 10 : c - '0');
    }
    return sum % 11 == 0;
}

bool isTaxId(std::string_view text)
{
    const std::string code = compacted(text);
    if (hasForm(code, "99999999a")) {
        return code.back() == std::string_view("trwagmyfpdxbnjzsqvhlcke")[std::stoul(code) % 23];
    }
    return hasForm(text, "999-99-9999") || hasForm(text, "99-9999999") || hasForm(code, "aaaaaa99a99a999a") ||
           (hasForm(code, "aa999999a") && code.back() <= 'd') || isBrazilianTaxId(code);
}

} // namespace onefold
