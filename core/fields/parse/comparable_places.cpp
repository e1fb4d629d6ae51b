#include "core/fields/parse/comparable_places.h"

#include "core/fields/parse/plain_words.h"
#include "core/fields/parse/postcodes.h"
#include "core/fields/parse/street_line.h"
#include "core/fields/parse/street_words.h"
#include "core/fields/values.h"
#include "core/text/characters.h"
#include "core/text/normalize.h"

namespace onefold {
namespace {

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

} // namespace

/// `Hauptstraße` and `Haupt-Str.` both give `haupt str`.
void appendPlaceWords(std::string_view text, const Dictionaries& dictionaries, std::string& result)
{
    forEachWord(text, [&](std::string_view word) {
        const std::size_t stem = word.size() - streetEndingLength(word, dictionaries);
        appendWord(standardStreetWord(word.substr(0, stem), dictionaries), result);
        appendWord(dictionaries[WordList::StreetEndings].shortKey(word.substr(stem)), result);
    });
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

} // namespace onefold
