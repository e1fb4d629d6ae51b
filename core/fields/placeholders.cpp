#include "core/fields/placeholders.h"

#include "core/fields/detect/phrases.h"
#include "core/text/characters.h"
#include "core/text/dates.h"
#include "core/text/normalize.h"
#include "core/text/words.h"

#include <map>
#include <numeric>
#include <unordered_set>

namespace onefold {
namespace {

struct Lists {
    using Phrases = std::unordered_set<std::string_view>;
    Phrases unknown;
    Phrases names;
    Phrases places;
    Phrases mailboxes;
};

const Lists& lists()
{
    static const Lists all = [] {
        std::map<std::string_view, Lists::Phrases> byLabel;
        detect::readPhrases("placeholders",
                            [&](std::string_view label, std::string_view phrase) { byLabel[label].insert(phrase); });
        return Lists{byLabel["unknown"], byLabel["name"], byLabel["place"], byLabel["email"]};
    }();
    return all;
}

/// `n/a` as `n a`.
std::string wordsOf(std::string_view text)
{
    std::string words;
    for (const char c : text) {
        if (isDigit(c) || isAsciiLetter(c) || static_cast<unsigned char>(c) >= 0x80) {
            words += c;
        } else if (!words.empty() && words.back() != ' ') {
            words += ' ';
        }
    }
    words.resize(trimmed(words).size());
    return words;
}

bool canBeReal(FieldKind kind, std::string_view text)
{
    if (text.find('/') != std::string_view::npos) {
        return false;
    }
    const bool isPlace = kind == FieldKind::Country || kind == FieldKind::Region;
    const bool isNamePart = kind >= FieldKind::GivenName && kind <= FieldKind::FamilyName;
    const std::string words = wordsOf(text);
    return (isPlace && lists().places.contains(words)) || (isNamePart && lists().names.contains(words));
}

/// What people type to get past a form: one digit over and over, or all of them in a row.
bool isMadeUpNumber(std::string_view text, std::size_t fewestDigits)
{
    if (std::ranges::count_if(text, isAsciiLetter) > 2) {
        return false;
    }
    std::string digits(text);
    std::erase_if(digits, std::not_fn(isDigit));
    // A country code may stand before it.
    const std::size_t skipped = text.starts_with('+') && digits.size() > 8 ? 2 : 0;
    const std::string_view rest = std::string_view(digits).substr(skipped);
    const bool isOneDigit = rest.find_first_not_of(rest.substr(0, 1)) == std::string_view::npos;
    return text == "0" || (rest.size() >= fewestDigits && isOneDigit) ||
           (digits.size() >= 9 && std::string_view("01234567890").find(digits) != std::string_view::npos);
}

/// What programs store for no date.
bool isEmptyDate(std::string_view text)
{
    static constexpr std::array<Date, 7> emptyDates{
        {{1, 1, 1}, {1753, 1, 1}, {1800, 1, 1}, {1899, 12, 30}, {1899, 12, 31}, {1900, 1, 1}, {9999, 12, 31}}};
    if (const std::optional<Date> date = parseDate(text)) {
        return std::ranges::find(emptyDates, Date{date->year, date->month, date->day}) != emptyDates.end();
    }
    return isMadeUpNumber(text, 6);
}

bool isMadeUp(FieldKind kind, std::string_view text)
{
    if (kind == FieldKind::Email) {
        std::string mailbox = wordsOf(text.substr(0, text.find('@')));
        std::erase(mailbox, ' ');
        return lists().mailboxes.contains(mailbox);
    }
    if (kind == FieldKind::Postcode) {
        return text.find_first_not_of("0- ") == std::string_view::npos || text == "99999";
    }
    if (isDateKind(kind)) {
        return isEmptyDate(text);
    }
    const bool isNumber = kind == FieldKind::Phone || (isIdentifierKind(kind) && kind < FieldKind::PartNumber);
    return isNumber && isMadeUpNumber(text, 5);
}

} // namespace

bool saysUnknown(std::string_view text)
{
    constexpr std::size_t longest = 20;
    if (text.size() > longest || std::ranges::any_of(text, isDigit)) {
        return false;
    }
    const std::string words = wordsOf(text);
    return words.empty() || text == "\\n" || lists().unknown.contains(words);
}

bool isPlaceholder(FieldKind kind, std::string_view text)
{
    if (saysUnknown(text)) {
        return !canBeReal(kind, text);
    }
    return isMadeUp(kind, text);
}

std::vector<std::string> placeholdersOf(FieldKind kind, const Vocabulary& values)
{
    const std::size_t filled = std::accumulate(values.counts.begin() + 1, values.counts.end(), std::size_t{0});
    // Commoner than Smith. Namibia may well be that common, but is not spelt `na` among names of countries.
    const auto isTooCommon = [&](ValueId id) {
        if (isAddressKind(kind)) {
            return values.values.byteCount() > 4 * (values.size() - 1);
        }
        return values.counts[id] >= 10 && values.counts[id] > filled / 50;
    };
    std::vector<ValueId> ids;
    for (ValueId id = 1; id < values.size(); ++id) {
        const std::string_view text = values.values[id];
        if (saysUnknown(text) ? !canBeReal(kind, text) || isTooCommon(id) : isMadeUp(kind, text)) {
            ids.push_back(id);
        }
    }
    std::ranges::sort(ids, [&](ValueId a, ValueId b) {
        return std::pair(values.counts[b], values.values[a]) < std::pair(values.counts[a], values.values[b]);
    });
    std::vector<std::string> found;
    found.reserve(ids.size());
    for (const ValueId id : ids) {
        found.emplace_back(values.values[id]);
    }
    return found;
}

std::vector<std::string> placeholdersOf(FieldKind kind, const Column& column)
{
    return placeholdersOf(kind, normalizedValues(column).vocabulary);
}

} // namespace onefold
