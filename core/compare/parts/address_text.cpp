#include "core/compare/parts/address_text.h"

#include "core/base/hash.h"
#include "core/compare/parts/parts.h"
#include "core/fields/parse/address.h"
#include "core/fields/parse/street_words.h"
#include "core/fields/values.h"
#include "core/text/characters.h"
#include "core/text/normalize.h"
#include "core/text/words.h"

namespace onefold {
namespace {

/// After a semicolon comes a second line: a unit, the name of a building, or the street if the first line was that.
Address partsOfLines(std::string_view lines)
{
    Address address = parseStreetLine(trimmed(takeUpTo(';', lines)));
    lines = trimmed(lines);
    if (lines.empty()) {
        return address;
    }
    const Address second = parseStreetLine(lines);
    constexpr std::size_t longestBareUnit = 5;
    if (address.number.empty() && !second.number.empty() && !second.street.empty()) {
        return {second.number, second.street, second.unit.empty() ? address.unit : second.unit};
    }
    if (address.unit.empty()) {
        address.unit = second.unit.empty() && lines.size() <= longestBareUnit ? lines : second.unit;
    }
    return address;
}

void add(FieldKind kind, std::string_view part, std::string& text)
{
    if (!part.empty()) {
        appendLettersAndDigits(comparableValue(kind, part), text);
    }
    text.push_back('|');
}

/// Its name, direction and type. `N Oak Ct` is one slip from `S Oak St`, and another street.
void writeStreetName(std::string_view street, std::string& text)
{
    const std::string standard = comparableValue(FieldKind::Town, street); // The two shorten their words alike.
    const std::vector<std::string_view> all = splitWords(standard);
    std::span<const std::string_view> words = all;
    const auto isDirection = [](std::string_view word) {
        return Dictionaries::builtIn()[WordList::Directions].contains(word);
    };
    const auto takeLast = [&](bool isWanted) {
        const std::string_view word = isWanted ? words.back() : "";
        words = words.first(words.size() - (isWanted ? 1 : 0));
        return word;
    };
    std::string_view direction = takeLast(words.size() > 1 && isDirection(words.back()));
    const std::string_view type = takeLast(words.size() > 1 && isStreetType(words.back()));
    if (direction.empty() && words.size() > 1 && isDirection(words.front())) {
        direction = words.front();
        words = words.subspan(1);
    }
    std::ranges::for_each(words, [&](std::string_view word) { text += word; });
    text.append("|").append(direction).append("|").append(type).append("|");
}

void writeStreet(const Address& address, std::string& text)
{
    // The letter of 15a tells it from 15b as a unit would.
    const bool isBox = address.street.empty() && !address.box.empty();
    const std::string_view number = isBox ? address.box : address.number;
    const bool hasLetter =
        number.size() > 1 && isAsciiLetter(number.back()) && !isAsciiLetter(number[number.size() - 2]);
    add(FieldKind::HouseNumber, number.substr(0, number.size() - (hasLetter ? 1 : 0)), text);
    writeStreetName(isBox ? "box" : address.street, text);
    text.append(number.substr(number.size() - (hasLetter ? 1 : 0)));
    add(FieldKind::Unit, address.unit, text);
}

void writeArea(const Address& address, std::string& text)
{
    add(FieldKind::Postcode, address.postcode, text);
    add(FieldKind::Town, address.town, text);
}

/// A postcode, a town or both, with a bar between them.
void writeAreaOf(std::string_view value, std::string& text)
{
    Address address;
    while (!value.empty()) {
        if (const std::string_view part = trimmed(takeUpTo('|', value)); !part.empty()) {
            (hasDigit(part) && address.postcode.empty() ? address.postcode : address.town) = part;
        }
    }
    writeArea(address, text);
}

/// What `write` appends for `value`. Addresses differ, but their streets and towns recur, and parsing takes a while.
template <Rewrite write>
std::string_view remembered(std::string_view value)
{
    struct Entry {
        std::uint64_t hash = 0;
        std::string text;
    };
    thread_local std::vector<Entry> entries(1 << 17);
    const std::uint64_t hash = hashText(value);
    Entry& entry = entries[hash % entries.size()];
    if (std::exchange(entry.hash, hash) != hash) {
        entry.text.clear();
        write(value, entry.text);
    }
    return entry.text;
}

/// All but the number of lines that start with one; nothing if they would not be read so.
void writeAfterNumber(std::string_view rest, std::string& text)
{
    const std::string lines = "7" + std::string(rest);
    if (const Address address = partsOfLines(lines);
        address.number.data() == lines.data() && address.number == "7" && !address.street.empty()) {
        writeStreet(address, text);
        text.erase(0, 1);
    }
}

void writeLines(std::string_view lines, std::string& text)
{
    const auto digits = static_cast<std::size_t>(std::ranges::find_if_not(lines, isDigit) - lines.begin());
    const bool isNumbered = digits > 0 && lines[0] != '0' && lines.substr(digits).starts_with(' ');
    if (const std::string_view rest = isNumbered ? remembered<writeAfterNumber>(lines.substr(digits)) : "";
        !rest.empty()) {
        text.append(lines.substr(0, digits)).append(rest);
    } else {
        writeStreet(partsOfLines(lines), text);
    }
}

void write(std::string_view value, bool hasStreet, std::string& text)
{
    if (hasStreet && value.find('|') == std::string_view::npos && value.find(';') == std::string_view::npos) {
        const Address address = parseAddress(value);
        writeStreet(address, text);
        writeArea(address, text);
    } else {
        writeLines(hasStreet ? takeUpTo('|', value) : "", text);
        text += remembered<writeAreaOf>(value);
    }
    if (text.find_first_not_of('|') == std::string::npos) {
        text.clear();
    }
}

} // namespace

void writeAddressText(std::string_view value, std::string& text)
{
    write(value, true, text);
}

void writeAreaText(std::string_view value, std::string& text)
{
    write(value, false, text);
}

bool hasDigit(std::string_view text)
{
    return std::ranges::any_of(text, isDigit);
}

} // namespace onefold
