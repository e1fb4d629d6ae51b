#include "core/fields/values.h"

#include "core/fields/parse/comparable_places.h"
#include "core/fields/parse/measures.h"
#include "core/fields/parse/organisation.h"
#include "core/fields/parse/person.h"
#include "core/fields/parse/plain_words.h"
#include "core/text/characters.h"
#include "core/text/dates.h"
#include "core/text/normalize.h"
#include "core/text/numbers.h"

#include <fmt/format.h>

namespace onefold {
namespace {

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
    // What follows a plus only labels the mail of one box (RFC 5233).
    const std::size_t plus = address.find('+');
    if (const std::size_t at = address.find('@'); plus > 0 && plus < at && at != std::string::npos) {
        address.erase(plus, at - plus);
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
    case FieldKind::DocumentNumber:
        return dictionaryKey(text);
    case FieldKind::Variant:
        return comparableMeasure(text, dictionaries);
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
        if (const std::optional<bool> answer = parseYesNo(text, dictionaries)) {
            return *answer ? "yes" : "no";
        }
        return normalized(text);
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
