#include "core/fields/values.h"

#include "core/fields/parse/organisation.h"
#include "core/fields/parse/person.h"
#include "core/fields/parse/postcodes.h"
#include "core/fields/parse/street_line.h"
#include "core/fields/parse/street_words.h"
#include "core/text/characters.h"
#include "core/text/dates.h"
#include "core/text/normalize.h"
#include "core/text/numbers.h"
#include "core/text/words.h"

#include <fmt/format.h>

namespace onefold {
namespace {

void appendWord(std::string_view word, std::string& text)
{
    if (!word.empty()) {
        (text += text.empty() ? "" : " ") += word;
    }
}

/// Calls `visit` with each word in Latin letters. Dots and apostrophes part no words: `O'Brien`, `N.W.`
template <typename Visit>
void forEachWord(std::string_view text, Visit visit)
{
    std::string plain = latinText(text);
    for (std::size_t at = 2; at + 2 < plain.size(); ++at) {
        if (plain[at] == '.' && isAsciiLetter(plain[at - 2]) && isAsciiLetter(plain[at - 1])) {
            plain[at] = ' ';
        }
    }
    std::erase_if(plain, [](char c) { return c == '.' || c == '\''; });
    thread_local std::vector<std::string_view> words;
    splitWords(plain, words);
    std::ranges::for_each(words, visit);
}

void appendPlainWords(std::string_view text, std::string& result)
{
    forEachWord(text, [&](std::string_view word) { appendWord(word, result); });
}

/// `Hauptstraße` and `Haupt-Str.` both give `haupt str`.
void appendPlaceWords(std::string_view text, const Dictionaries& dictionaries, std::string& result)
{
    forEachWord(text, [&](std::string_view word) {
        const std::size_t stem = word.size() - streetEndingLength(word, dictionaries);
        appendWord(standardStreetWord(word.substr(0, stem), dictionaries), result);
        appendWord(dictionaries[WordList::StreetEndings].shortKey(word.substr(stem)), result);
    });
}

std::string withoutLeadingZeros(std::string text)
{
    if (!text.empty()) {
        text.erase(0, std::min(text.find_first_not_of('0'), text.size() - 1));
    }
    return text;
}

std::string comparableUnit(std::string_view text, const Dictionaries& dictionaries)
{
    thread_local Tokens tokens;
    tokens.read(text, dictionaries);
    std::string unit;
    for (int at = 0; at < tokens.size(); ++at) {
        std::string_view key = tokens[at].key;
        if (const int box = tokens.phraseFrom(WordList::Boxes, at, tokens.size());
            box > 0 && at + box < tokens.size()) {
            at += box - 1;
            continue;
        }
        if (isNumberSign(tokens[at]) || (isUnitWord(tokens, at) && tokens.size() > 1)) {
            continue;
        }
        const auto letters = static_cast<std::size_t>(std::ranges::find_if(key, isDigit) - key.begin());
        if (letters > 2 && letters < key.size() && dictionaries[WordList::Units].contains(key.substr(0, letters))) {
            key.remove_prefix(letters);
        } else if (letters == 0 &&
                   (key.ends_with("st") || key.ends_with("nd") || key.ends_with("rd") || key.ends_with("th"))) {
            key.remove_suffix(2);
        }
        // Room 12 on floor 1 is not room 2 on floor 11.
        unit += !unit.empty() && !key.empty() && isDigit(unit.back()) && isDigit(key.front()) ? "-" : "";
        const std::string_view part = dictionaries[WordList::UnnumberedUnits].firstKey(key);
        unit += part.empty() ? key : part;
    }
    return withoutLeadingZeros(std::move(unit));
}

/// `12a` for `12 A`, but `12-14` is not `1214`.
std::string comparableHouseNumber(std::string_view text)
{
    std::string number;
    forEachWord(text, [&](std::string_view word) {
        (number += !number.empty() && isDigit(number.back()) && isDigit(word.front()) ? "-" : "") += word;
    });
    return withoutLeadingZeros(std::move(number));
}

std::string comparablePostcode(std::string_view text)
{
    text = trimmed(text);
    if (const std::size_t dash = text.find('-');
        dash <= 2 && !isDigit(text.front()) && isAllDigits(text.substr(dash + 1))) {
        text.remove_prefix(dash + 1); // D-10115
    }
    std::string code = dictionaryKey(text);
    if (hasShape(code, "999999999") || hasShape(text, "9999-9999")) {
        code.resize(code.size() - 4);
    }
    return withoutLeadingZeros(std::move(code));
}

std::string comparableCode(std::string_view code, std::string_view text)
{
    return code.empty() ? latinText(text) : dictionaryKey(code);
}

/// The name of a house or a wing is no part of an Address, yet tells two apart.
bool hasWordsLeftOver(const Address& address, std::string_view text, const Dictionaries& dictionaries)
{
    const std::array parts{address.number, address.street, address.unit,     address.box,
                           address.town,   address.region, address.postcode, address.country};
    std::size_t covered = 0;
    for (const std::string_view part : parts) {
        covered += part.empty() ? 0 : part.size() + 1;
    }
    if (covered >= text.size()) {
        return false;
    }
    thread_local Tokens tokens;
    tokens.read(text, dictionaries);
    for (int at = 0; at < tokens.size(); ++at) {
        const std::string_view word = tokens[at].text;
        const auto holdsWord = [&](std::string_view part) {
            return !part.empty() && part.data() < word.data() + word.size() && word.data() < part.data() + part.size();
        };
        if (std::ranges::any_of(parts, holdsWord) || tokens[at].key.empty() || isNumberSign(tokens[at]) ||
            isUnitWord(tokens, at)) {
            continue;
        }
        const int box = tokens.phraseFrom(WordList::Boxes, at, tokens.size());
        if (box == 0) {
            return true;
        }
        at += box - 1;
    }
    return false;
}

std::string comparableAddress(const Address& address, std::string_view text, const Dictionaries& dictionaries)
{
    std::string result;
    if (hasWordsLeftOver(address, text, dictionaries)) {
        appendPlaceWords(text, dictionaries, result);
        return result;
    }
    result = comparableHouseNumber(address.number);
    appendPlaceWords(address.street, dictionaries, result);
    if (!address.unit.empty()) {
        appendWord('#' + comparableUnit(address.unit, dictionaries), result);
    }
    if (!address.box.empty()) {
        appendWord("box " + comparableUnit(address.box, dictionaries), result);
    }
    appendPlaceWords(address.town, dictionaries, result);
    if (!address.region.empty()) {
        appendWord(comparableCode(regionCode(address.region, dictionaries), address.region), result);
    }
    appendWord(comparablePostcode(address.postcode), result);
    return result.empty() ? latinText(text) : result;
}

/// The ITU's plan: no country's code is the start of another's.
std::size_t callingCodeLength(std::string_view digits)
{
    if (digits.starts_with('1') || digits.starts_with('7')) {
        return 1;
    }
    constexpr std::string_view twoDigits =
        " 20 27 30 31 32 33 34 36 39 40 41 43 44 45 46 47 48 49 51 52 53 54 55 56 57 58 "
        "60 61 62 63 64 65 66 81 82 84 86 90 91 92 93 94 95 98";
    return twoDigits.find(digits.substr(0, 2)) != std::string_view::npos ? 2 : 3;
}

/// The national number without its trunk prefix or an extension.
std::string comparablePhone(std::string_view text)
{
    constexpr std::size_t shortestNumber = 7;
    std::string digits;
    bool isInternational = false;
    for (const char c : normalized(text)) {
        if (isDigit(c)) {
            digits += c;
        } else if (c == '+' && digits.empty()) {
            isInternational = true;
        } else if (digits.size() >= shortestNumber && (isAsciiLetter(c) || c == '#' || c == ',' || c == ';')) {
            break;
        }
    }
    if (!isInternational && (digits.starts_with("00") || (digits.starts_with("011") && digits.size() > 12))) {
        digits.erase(0, digits[1] == '0' ? 2 : 3);
        isInternational = true;
    }
    if (digits.size() >= shortestNumber && (isInternational || (digits.size() == 11 && digits.front() == '1'))) {
        digits.erase(0, callingCodeLength(digits));
    }
    digits = withoutLeadingZeros(std::move(digits));
    // A German mobile number is as long as an American one with its 1, so neither keeps that.
    return digits.size() == 11 && digits.front() == '1' ? digits.substr(1) : digits;
}

std::string comparableEmail(std::string_view text)
{
    std::string address = normalized(text);
    if (const std::size_t open = address.find('<'); open != std::string::npos && address.ends_with('>')) {
        address = address.substr(open + 1, address.size() - open - 2);
    }
    if (address.starts_with("mailto:")) {
        address.erase(0, address.find(':') + 1);
    }
    if (address.ends_with("@gmail.com") || address.ends_with("@googlemail.com")) {
        address.resize(address.find_first_of("+@"));
        std::erase(address, '.');
        address += "@gmail.com";
    }
    return address;
}

std::string comparableWebAddress(std::string_view text)
{
    const std::string plain = normalized(text);
    std::string_view address = plain;
    for (const std::string_view prefix : {"https://", "http://", "www."}) {
        address.remove_prefix(address.starts_with(prefix) ? prefix.size() : 0);
    }
    return std::string(address.substr(0, address.find_last_not_of('/') + 1));
}

/// Both lengths of an ISBN share nine digits.
std::string comparableIsbn(std::string_view text)
{
    std::string code = dictionaryKey(text);
    code.erase(0, code.starts_with("isbn") ? 4 : 0);
    if (code.size() == 13 && code.starts_with("978")) {
        return code.substr(3, 9);
    }
    return code.size() == 10 ? code.substr(0, 9) : code;
}

std::string comparablePerson(std::string_view text, const Dictionaries& dictionaries)
{
    const PersonName name = parsePerson(text, dictionaries);
    std::string result;
    for (const std::string_view part : {name.given, name.middle, name.family, name.partnerGiven, name.partnerFamily}) {
        appendPlainWords(part, result);
    }
    if (const int generation = generationNumber(name.generation, dictionaries); generation > 0) {
        appendWord(std::to_string(generation), result);
    }
    return result;
}

std::string comparableOrganisation(std::string_view text, const Dictionaries& dictionaries)
{
    const OrganisationName firm = parseOrganisation(text, dictionaries);
    std::string result;
    forEachWord(firm.name, [&](std::string_view word) {
        if (word != "and" && word != "und" && word != "et" && (word != "the" || !result.empty())) {
            appendWord(word, result);
        }
    });
    appendWord(standardLegalForm(firm.legalForm, dictionaries), result);
    appendPlainWords(firm.branch, result);
    return result.empty() ? latinText(text) : result;
}

std::string comparableDate(std::string_view text)
{
    const bool isDotted = text.find('.') != std::string_view::npos;
    const auto date = parseDateOrSerial(text, isDotted ? DateOrder::DayFirst : DateOrder::MonthFirst);
    return date ? date->isoText() : normalized(text);
}

std::string orNormalized(std::string_view standard, std::string_view text)
{
    return standard.empty() ? normalized(text) : std::string(standard);
}

} // namespace

std::string comparableValue(FieldKind kind, std::string_view text, const Dictionaries& dictionaries)
{
    std::string result;
    switch (kind) {
    case FieldKind::PersonName:
        return comparablePerson(text, dictionaries);
    case FieldKind::GivenName:
    case FieldKind::MiddleName:
    case FieldKind::FamilyName:
        appendPlainWords(text, result);
        return result;
    case FieldKind::Honorific:
        for (const WordList list : {WordList::Titles, WordList::FemaleTitles, WordList::MaleTitles}) {
            result = result.empty() ? dictionaries[list].firstKey(dictionaryKey(text)) : result;
        }
        return orNormalized(result, text);
    case FieldKind::Generation:
        return orNormalized(dictionaries[WordList::Generations].firstKey(dictionaryKey(text)), text);
    case FieldKind::Sex:
        return orNormalized(dictionaries[WordList::Sexes].firstKey(dictionaryKey(text)), text);
    case FieldKind::Organisation:
        return comparableOrganisation(text, dictionaries);
    case FieldKind::Address:
        return comparableAddress(parseAddress(text, dictionaries), text, dictionaries);
    case FieldKind::Street:
        return comparableAddress(parseStreetLine(text, dictionaries), text, dictionaries);
    case FieldKind::HouseNumber:
        return comparableHouseNumber(text);
    case FieldKind::Unit:
    case FieldKind::PostBox:
        return comparableUnit(text, dictionaries);
    case FieldKind::Town:
        appendPlaceWords(text, dictionaries, result);
        return result;
    case FieldKind::Region:
        return comparableCode(regionCode(text, dictionaries), text);
    case FieldKind::Country:
        return comparableCode(countryCode(text, dictionaries), text);
    case FieldKind::Postcode:
        return comparablePostcode(text);
    case FieldKind::Phone:
        return comparablePhone(text);
    case FieldKind::Email:
        return comparableEmail(text);
    case FieldKind::WebAddress:
        return comparableWebAddress(text);
    case FieldKind::BankAccount:
    case FieldKind::VatId:
    case FieldKind::TaxId:
    case FieldKind::PartNumber:
    case FieldKind::Identifier:
        return dictionaryKey(text);
    case FieldKind::Gtin:
        return withoutLeadingZeros(dictionaryKey(text));
    case FieldKind::Isbn:
        return comparableIsbn(text);
    case FieldKind::BirthDate:
    case FieldKind::CreatedDate:
    case FieldKind::ChangedDate:
    case FieldKind::ActivityDate:
    case FieldKind::Date:
        return comparableDate(text);
    case FieldKind::Restriction:
    case FieldKind::Consent:
    case FieldKind::Deceased:
    case FieldKind::Flag:
        return orNormalized(dictionaries[WordList::Answers].firstKey(dictionaryKey(text)), text);
    case FieldKind::Total:
    case FieldKind::Amount:
        if (const auto number = parseNumber(text)) {
            return fmt::format("{}", *number);
        }
        return normalized(text);
    default:
        return normalized(text);
    }
}

std::optional<bool> parseYesNo(std::string_view text, const Dictionaries& dictionaries)
{
    // Access writes yes as -1, and a column of numbers as 1.0.
    text = trimmed(text);
    const std::string_view answer = dictionaries[WordList::Answers].firstKey(
        dictionaryKey(text.ends_with(".0") ? text.substr(0, text.size() - 2) : text));
    return answer == "yes" || answer == "no" ? std::optional(answer == "yes") : std::nullopt;
}

std::string_view regionCode(std::string_view text, const Dictionaries& dictionaries)
{
    const DictionaryEntry* entry = dictionaries[WordList::Regions].find(dictionaryKey(text));
    return entry == nullptr ? std::string_view()
                            : std::string_view(entry->front()).substr(entry->front().find('-') + 1);
}

std::string_view countryCode(std::string_view text, const Dictionaries& dictionaries)
{
    const DictionaryEntry* entry = dictionaries[WordList::Countries].find(dictionaryKey(text));
    return entry == nullptr ? std::string_view() : entry->front();
}

} // namespace onefold
