#include "core/fields/detect/value_tests.h"

#include "core/base/one_of.h"
#include "core/fields/detect/phrases.h"
#include "core/fields/identifiers.h"
#include "core/fields/parse/known_names.h"
#include "core/fields/parse/street_words.h"
#include "core/fields/values.h"
#include "core/text/characters.h"
#include "core/text/dates.h"
#include "core/text/numbers.h"
#include "core/text/utf8.h"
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

bool isPostcode(std::string_view text)
{
    return isOneOf<std::string_view>(formOf(text), {"9999", "99999", "999999", "99999-9999", "99999-999", "9999-999",
                                                    "99-999", "999 99", "9999 aa", "9999aa", "a9a 9a9", "a9a9a9",
                                                    "a9 9aa", "a99 9aa", "aa9 9aa", "aa99 9aa", "a9a 9aa", "aa9a 9aa"});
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
        std::ranges::count(number, '.') == 3 || std::ranges::count(number, '/') > 1 || traits.decimals > 0 ||
        traits.is(Date) || traits.is(TaxId) || traits.is(Postcode)) {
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

bool isIn(WordList list, std::string_view text)
{
    return Dictionaries::builtIn()[list].contains(dictionaryKey(text));
}

bool anyIn(WordList list, Words words)
{
    return std::ranges::any_of(words, [&](std::string_view word) { return isIn(list, word); });
}

bool isHonorific(std::string_view text)
{
    return isIn(WordList::Titles, text) || isIn(WordList::FemaleTitles, text) || isIn(WordList::MaleTitles, text);
}

/// Nearly any word is somebody's name, so only names that are borne by more than this share count.
constexpr double leastNameShare = 4e-6;

bool isGivenName(std::string_view word)
{
    const double share = givenNameShare(word);
    return share >= leastNameShare && share > surnameShare(word) && !isIn(WordList::Particles, word);
}

bool isFamilyName(std::string_view word)
{
    const double share = surnameShare(word);
    return share >= leastNameShare && share >= givenNameShare(word);
}

void testName(std::string_view text, Words words, ValueTraits& traits)
{
    words = words.size() > 2 && isHonorific(words.front()) ? words.subspan(1) : words;
    const bool startsWithGiven = isGivenName(words.front());
    const bool isAllGiven = startsWithGiven && words.size() <= 2 && isGivenName(words.back());
    traits.mark(GivenName, isAllGiven);
    traits.mark(MiddleName, traits.letters == 1);
    const bool hasParticle = words.size() > 1 && isIn(WordList::Particles, words.front());
    traits.mark(FamilyName, words.size() <= 3 && (hasParticle || std::ranges::all_of(words, isFamilyName)));
    const bool isReversed =
        isGivenName(words.back()) && (isFamilyName(words.front()) || text.find(',') != std::string_view::npos);
    const bool isInitialled = words.front().size() == 1 && isFamilyName(words.back());
    traits.mark(PersonName, traits.spaces > 0 && words.size() <= 5 && !traits.is(Organisation) && !traits.is(Title) &&
                                !isAllGiven && (startsWithGiven || isReversed || isInitialled));
}

void testAddress(std::string_view text, Words words, ValueTraits& traits)
{
    const auto street = std::ranges::find_if(words, [](std::string_view word) { return isStreetType(word); });
    const bool isNumbered = isDigit(words.front()[0]) || isDigit(words.back()[0]);
    const bool isStreet = street != words.end() && words.size() <= 14 && traits.letters > 4 &&
                          (isNumbered || street == words.begin() || street + 1 == words.end() || traits.digits > 0);
    const bool hasPostcode =
        words.size() >= 4 && std::ranges::any_of(words.subspan(2), [](std::string_view word) {
            return isOneOf<std::string_view>(formOf(word), {"9999", "99999", "9aa", "9a9", "9999aa"});
        });
    const bool hasTown = hasPostcode || std::ranges::count(text, ',') >= 2;
    traits.mark(Street, isStreet);
    traits.mark(Address, hasTown && traits.letters > 4 && (isStreet || isNumbered));
    traits.mark(Unit, words.size() <= 4 && !isStreet &&
                          ((traits.digits > 0 && anyIn(WordList::Units, words)) || text.starts_with('#')));
    traits.mark(PostBox,
                traits.digits > 0 && words.size() <= 4 &&
                    (anyIn(WordList::Boxes, words) || isIn(WordList::Boxes, joinWords(words.first(words.size() - 1)))));
}

void testWords(std::string_view text, Words words, ValueTraits& traits)
{
    if (words.size() <= 4) {
        traits.isLargeTown = isListed(Town, joinWords(words));
        traits.mark(Flag, parseYesNo(text).has_value());
        traits.mark(Sex, isIn(WordList::Sexes, text));
        traits.mark(Generation, traits.letters > 0 && isIn(WordList::Generations, text));
        traits.mark(Honorific, isHonorific(text) || isHonorific(words.back()));
        if (traits.digits == 0) {
            traits.mark(Town, traits.isLargeTown || isKnownTown(text));
            traits.mark(Country, !countryCode(text).empty());
            traits.mark(Region, !regionCode(text).empty());
        }
    }
    if (traits.letters == 0 || traits.is(Email) || traits.is(WebAddress)) {
        return;
    }
    testAddress(text, words, traits);
    const bool hasLegalForm =
        anyIn(WordList::LegalForms, words.subspan(1)) || isIn(WordList::LegalForms, text.substr(text.rfind(' ') + 1));
    traits.mark(Organisation, words.size() > 1 && (hasLegalForm || anyListed(Organisation, words)));
    traits.mark(Product, words.size() > 1 && (anyListed(Product, words) || (traits.digits > 0 && words.size() > 4)));
    traits.mark(Title, anyListed(Title, words));
    if (traits.digits == 0) {
        testName(text, words, traits);
    }
}

} // namespace

ValueTraits traitsOf(std::string_view text)
{
    constexpr std::size_t longestRead = 300;
    const std::string latin = isAscii(text) ? std::string() : latinText(text.substr(0, longestRead));
    text = latin.empty() ? text.substr(0, longestRead) : latin;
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
