#include "core/fields/detect/value_tests.h"

#include "core/fields/detect/phrases.h"
#include "core/fields/identifiers.h"
#include "core/text/characters.h"
#include "core/text/dates.h"
#include "core/text/numbers.h"
#include "core/text/words.h"

#include <unordered_map>

namespace onefold::detect {
namespace {

using enum FieldKind;
using Words = std::span<const std::string_view>;

bool isListed(FieldKind kind, std::string_view text)
{
    static const auto kindsOfText = [] {
        std::unordered_map<std::string_view, std::bitset<fieldKindCount>> kinds;
        readPhrases("values", [&](std::string_view label, std::string_view phrase) {
            kinds[phrase].set(static_cast<std::size_t>(requireKind(label)));
        });
        return kinds;
    }();
    const auto found = kindsOfText.find(text);
    return found != kindsOfText.end() && found->second[static_cast<std::size_t>(kind)];
}

bool anyListed(FieldKind kind, Words words)
{
    return std::ranges::any_of(words, [&](std::string_view word) { return isListed(kind, word); });
}

/// `sw1a 2aa` as `aa9a 9aa`.
std::string formOf(std::string_view text)
{
    std::string form(text);
    std::ranges::transform(form, form.begin(), [](char c) { return isDigit(c) ? '9' : isAsciiLetter(c) ? 'a' : c; });
    return form;
}

bool isOneOf(std::string_view text, std::initializer_list<std::string_view> choices)
{
    return std::ranges::find(choices, text) != choices.end();
}

bool isPostcode(std::string_view text)
{
    return isOneOf(formOf(text),
                   {"9999", "99999", "999999", "99999-9999", "99999-999", "9999-999", "99-999", "999 99", "9999 aa",
                    "9999aa", "a9a 9a9", "a9a9a9", "a9 9aa", "a99 9aa", "aa9 9aa", "aa99 9aa", "a9a 9aa", "aa9a 9aa"});
}

bool isEmail(std::string_view text)
{
    const std::size_t at = text.find('@');
    return at != std::string_view::npos && at > 0 && at + 1 < text.size() && text[at - 1] != ' ' && text[at + 1] != ' ';
}

bool isWebAddress(std::string_view text)
{
    const std::string_view host = text.substr(0, text.find('/'));
    const std::size_t dot = host.rfind('.');
    return text.find_first_of(" @") == std::string_view::npos &&
           (text.starts_with("http") || text.starts_with("www.") ||
            (dot != std::string_view::npos &&
             isOneOf(host.substr(dot + 1),
                     {"com", "org", "net", "edu", "gov", "io", "info", "eu", "uk", "de", "fr",
                      "es",  "pt",  "br",  "it",  "nl",  "be", "ch",   "at", "ca", "au", "example"})));
}

/// Bare digits count only with a trunk zero or as a North American number.
bool isPhone(std::string_view text, const ValueTraits& traits)
{
    const std::string_view number = text.substr(0, text.find_first_of("ex"));
    const auto digits = std::ranges::count_if(number, isDigit);
    if (digits < 9 || digits > 15 || number.find_first_not_of("0123456789 +-()./") != std::string_view::npos ||
        std::ranges::count(number, '.') == 3 || traits.decimals > 0 || traits.is(Date) || traits.is(TaxId) ||
        traits.is(Postcode)) {
        return false;
    }
    if (traits.digits < traits.length) {
        return true;
    }
    return text[0] == '0' ? text[1] != '0' && digits <= 11 : digits == 10 && text[0] >= '2' && text[3] >= '2';
}

bool isCoordinatePair(std::string_view text)
{
    const std::vector<std::string_view> parts = split(text, ',');
    return text.starts_with("point") ? text.ends_with(')')
                                     : parts.size() == 2 && std::ranges::all_of(parts, [](std::string_view part) {
                                           const std::optional<Decimal> number = parseDecimal(part);
                                           return number && number->scale >= 3 && std::abs(number->toDouble()) <= 180;
                                       });
}

void testDigits(std::string_view text, ValueTraits& traits)
{
    if (const std::optional<Decimal> number = parseDecimal(text)) {
        traits.number = number->toDouble();
        traits.decimals = number->scale;
        traits.isSerial = *traits.number >= 367 && *traits.number < 73'000;
        traits.mark(Year, traits.length == 4 && *traits.number >= 1500 && *traits.number < 2100);
    }
    if (const auto date = parseDate(text); date && date->day != 0 && date->year > 1000 && date->year < 2200) {
        traits.mark(Date, true);
        traits.year = date->year;
    }
    if (traits.digits >= 6) {
        traits.mark(BankAccount, isIban(text));
        traits.mark(VatId, isVatId(text));
        traits.mark(TaxId, isTaxId(text));
        traits.mark(Gtin, isGtin(text));
        traits.mark(Isbn, isIsbn(text));
        traits.mark(Coordinates, isCoordinatePair(text));
    }
    traits.mark(Postcode, isPostcode(text));
    traits.mark(Phone, isPhone(text, traits));
    traits.mark(HouseNumber, isDigit(text[0]) && traits.length <= 6 && traits.letters <= 1 && traits.decimals == 0);
    traits.mark(PartNumber, traits.letters > 0 && traits.spaces == 0 && traits.length >= 4 && traits.length <= 20);
}

/// `hauptstrasse` and `kerkstraat` end in their kind of street.
bool namesStreet(std::string_view word)
{
    static constexpr auto endings = std::to_array<std::string_view>(
        {"strasse", "str", "weg", "gasse", "platz", "allee", "damm", "straat", "laan", "plein", "gracht", "kade"});
    return isListed(Street, word) || std::ranges::any_of(endings, [&](auto ending) { return word.ends_with(ending); });
}

void testAddress(std::string_view text, Words words, ValueTraits& traits)
{
    const auto street = std::ranges::find_if(words, namesStreet);
    const bool isNumbered = isDigit(words.front()[0]) || isDigit(words.back()[0]);
    const bool isStreet = street != words.end() && words.size() <= 14 && traits.letters > 4 &&
                          (isNumbered || street == words.begin() || street + 1 == words.end() || traits.digits > 0);
    const bool hasPostcode = words.size() >= 4 && std::ranges::any_of(words.subspan(2), [](std::string_view word) {
                                 return isOneOf(formOf(word), {"9999", "99999", "9aa", "9a9", "9999aa"});
                             });
    const bool hasTown = hasPostcode || std::ranges::count(text, ',') >= 2;
    traits.mark(Street, isStreet);
    traits.mark(Address, hasTown && traits.letters > 4 && (isStreet || isNumbered));
    traits.mark(Unit, words.size() <= 4 && !isStreet && (anyListed(Unit, words) || text.starts_with('#')));
    traits.mark(PostBox, traits.digits > 0 && words.size() <= 4 && anyListed(PostBox, words));
}

void testWords(std::string_view text, Words words, ValueTraits& traits)
{
    const std::string whole = joinWords(words);
    for (const FieldKind kind : {Sex, Flag, Country, Region, Town}) {
        traits.mark(kind, isListed(kind, whole));
    }
    std::string letters = whole;
    std::erase(letters, ' ');
    traits.mark(Honorific, isListed(Honorific, letters) || (words.size() <= 3 && isListed(Honorific, words.back())));
    traits.mark(Generation, isListed(Generation, letters));
    if (traits.letters == 0 || traits.is(Email) || traits.is(WebAddress)) {
        return;
    }
    testAddress(text, words, traits);
    std::string lastWord(text.substr(text.rfind(' ') + 1));
    std::erase(lastWord, '.');
    traits.mark(Organisation,
                words.size() > 1 && (anyListed(Organisation, words.subspan(1)) || isListed(Organisation, lastWord)));
    traits.mark(Product, words.size() > 1 && (anyListed(Product, words) || (traits.digits > 0 && words.size() > 4)));
    traits.mark(Title, anyListed(Title, words));
    if (traits.digits > 0) {
        return;
    }
    traits.startsWithGivenName = isListed(GivenName, words.front());
    traits.mark(GivenName, words.size() == 1 && traits.startsWithGivenName);
    traits.mark(MiddleName, traits.letters == 1);
    traits.mark(FamilyName, words.size() <= 3 && isListed(FamilyName, words.back()));
    const bool couldBePerson = traits.spaces > 0 && words.size() <= 6 && !traits.is(Organisation);
    traits.mark(PersonName, couldBePerson && !traits.is(Title) && anyListed(GivenName, words));
}

} // namespace

ValueTraits traitsOf(std::string_view text)
{
    constexpr std::size_t longestRead = 300;
    text = text.substr(0, longestRead);
    ValueTraits traits;
    traits.length = text.size();
    for (const char c : text) {
        traits.digits += isDigit(c) ? 1 : 0;
        traits.letters += isAsciiLetter(c) || static_cast<unsigned char>(c) >= 0xC3 ? 1 : 0;
        traits.spaces += c == ' ' ? 1 : 0;
    }
    traits.isList = text.find_first_of(";|") != std::string_view::npos;
    traits.mark(Email, isEmail(text));
    traits.mark(WebAddress, isWebAddress(text));
    if (traits.digits > 0 && traits.length <= 50) {
        testDigits(text, traits);
    }
    if (const std::vector<std::string_view> words = splitWords(text); !words.empty()) {
        testWords(text, words, traits);
    }
    return traits;
}

} // namespace onefold::detect
