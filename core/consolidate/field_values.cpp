#include "core/consolidate/field_values.h"

#include "core/base/hash.h"
#include "core/base/one_of.h"
#include "core/fields/parse/person.h"
#include "core/fields/placeholders.h"
#include "core/fields/values.h"
#include "core/text/characters.h"
#include "core/text/dates.h"
#include "core/text/letter_case.h"
#include "core/text/normalize.h"
#include "core/text/utf8.h"
#include "core/text/words.h"

#include <array>
#include <atomic>

namespace onefold {
namespace {

using Kind = FieldKind;

bool standsForNothing(FieldKind kind, std::string_view text)
{
    if ((isFlagKind(kind) || isOneOf(kind, {Kind::Other, Kind::Category})) && parseYesNo(text).has_value()) {
        return false;
    }
    thread_local std::string value;
    value.clear();
    appendNormalized(text, value);
    return isBlank(text) || isPlaceholder(kind == Kind::Deceased ? Kind::Date : kind, value);
}

/// What matching may overlook and a merge may not: an extension, a currency, a time of day, a title.
std::string detailOf(FieldKind kind, std::string_view text)
{
    std::string detail;
    if (kind == Kind::Phone) {
        const auto letter = std::find_if(std::ranges::find_if(text, isDigit), text.end(), isAsciiLetter);
        std::copy_if(letter, text.end(), std::back_inserter(detail), isDigit);
    } else if (kind == Kind::Total || kind == Kind::Amount) {
        detail = normalized(text);
        std::erase_if(detail, [](char c) { return isDigit(c) || c == '.' || c == ',' || c == ' '; });
    } else if (isDateKind(kind) && text.find(':') != std::string_view::npos) {
        const std::int64_t time = parseDate(text).value_or(Date()).microseconds;
        detail = time == 0 ? "" : std::to_string(time);
    } else if (kind == Kind::PersonName) {
        detail = comparableValue(Kind::Honorific, parsePerson(text).title);
    }
    return detail.empty() ? detail : '|' + detail;
}

/// As older systems spell them: `Duesseldorf`. It cannot be part of a key, since `ü` is also `u`, which `ue` is not.
std::string withUmlautsSpeltOut(std::string_view text)
{
    std::string result;
    for (const char32_t point : decodeUtf8(text)) {
        appendUtf8(point, result);
        result += std::u32string_view(U"äöüÄÖÜ").find(point) != std::u32string_view::npos ? "e" : "";
    }
    return result;
}

/// As comparableValue(). A value that is dropped has just been read for its key, and a street is slow to read.
void readComparable(FieldKind kind, std::string_view text, std::string& value)
{
    struct Reading {
        std::uint64_t question = 0;
        std::string value;
    };
    constexpr std::size_t capacity = 1 << 12;
    thread_local std::vector<Reading> recent(capacity);
    const std::uint64_t question = combineHashes(hashText(text), static_cast<std::uint8_t>(kind));
    Reading& entry = recent[question % capacity];
    if (entry.question != question) {
        entry = {question, comparableValue(kind, text)};
    }
    value = entry.value;
}

bool hasWordsOf(FieldKind kind, std::string_view text, std::string_view fuller, bool isName)
{
    thread_local std::string brief;
    thread_local std::string full;
    thread_local std::vector<std::string_view> words;
    thread_local std::vector<std::string_view> fullWords;
    readComparable(kind, text, brief);
    readComparable(kind, fuller, full);
    splitWords(brief, words);
    splitWords(full, fullWords);
    auto next = words.begin();
    for (const std::string_view word : fullWords) {
        if (next != words.end() && (*next == word || (isName && *next == initialOf(word)))) {
            ++next;
        }
    }
    // One word of a street, such as its number, says too little.
    return next == words.end() && words.size() >= (isOneOf(kind, {Kind::Address, Kind::Street}) ? 2U : 1U);
}

struct Writing {
    int digits = 0;
    int capitals = 0;
    int smallLetters = 0;
    int innerCapitals = 0;
    int accents = 0;
    int words = 0;
    int strayBlanks = 0;
};

Writing writingOf(std::string_view text)
{
    thread_local std::u32string points;
    decodeUtf8(text, points);
    Writing writing;
    char32_t previous = U' ';
    for (const char32_t point : points) {
        const bool isNumeral = point >= U'0' && point <= U'9';
        const bool isLetter = !isNumeral && isWordCharacter(point);
        const bool isUpper = isLetter && isCapital(point);
        const bool followsWord = isWordCharacter(previous);
        writing.digits += isNumeral ? 1 : 0;
        writing.capitals += isUpper ? 1 : 0;
        writing.smallLetters += isLetter && !isUpper ? 1 : 0;
        writing.innerCapitals += isUpper && followsWord && !isCapital(previous) ? 1 : 0;
        writing.accents += isLetter && point > 0x7F ? 1 : 0;
        writing.words += (isLetter || isNumeral) && !followsWord ? 1 : 0;
        writing.strayBlanks += point < U' ' || (point == U' ' && previous == U' ') ? 1 : 0;
        previous = point;
    }
    return writing;
}

/// The greater is the better. What a spelling tells counts before how it looks.
std::array<int, 5> qualityOf(FieldKind kind, std::string_view text)
{
    if (isFlagKind(kind) || isDateKind(kind)) {
        return {};
    }
    const Writing writing = writingOf(text);
    if (isOneOf(kind, {Kind::Email, Kind::WebAddress})) {
        return {-writing.capitals, -writing.strayBlanks};
    }
    if (kind == Kind::Phone) {
        return {writing.digits, std::min(writing.words, 2), -writing.strayBlanks};
    }
    if (kind == Kind::Postcode || isIdentifierKind(kind)) {
        return {writing.digits, -writing.smallLetters, -writing.strayBlanks};
    }
    const bool isCode =
        isOneOf(kind, {Kind::Region, Kind::Country, Kind::Sex, Kind::Generation}) && writing.capitals <= 3;
    const int letterCase = writing.capitals == 0 ? 0 : writing.smallLetters > 0 || isCode ? 2 : 1;
    return {isOneOf(kind, {Kind::Organisation, Kind::PersonName}) ? writing.words : 0, letterCase, writing.accents,
            writing.innerCapitals, -writing.strayBlanks};
}

} // namespace

FieldValues::FieldValues(Table table, const Fields& fields)
    : m_table(std::move(table)), m_fields(m_table.columnCount()), m_siblings(m_table.columnCount())
{
    static std::atomic<std::uint64_t> serial = 0;
    m_serial = ++serial;
    for (const Field& field : fields) {
        m_fields.at(static_cast<std::size_t>(std::ranges::find(m_table.names(), field.column) -
                                             m_table.names().begin())) = field;
    }
    for (std::size_t column = 0; column < m_fields.size(); ++column) {
        m_siblings[column] =
            isOneOf(kind(column), {Kind::Phone, Kind::Email}) ? columnsOf(kind(column)) : std::vector{column};
        std::erase_if(m_siblings[column], [&](std::size_t other) {
            return other != column && m_fields[other]->group != m_fields[column]->group;
        });
    }
}

std::vector<std::size_t> FieldValues::columnsOf(FieldKind kind) const
{
    std::vector<std::size_t> columns;
    for (std::size_t column = 0; column < m_fields.size(); ++column) {
        if (isMerged(column) && m_fields[column]->kind == kind) {
            columns.push_back(column);
        }
    }
    return columns;
}

/// One group asks about the same few values again and again, and so do all groups of a column of towns.
FieldValues::Known& FieldValues::known(std::string_view text, FieldKind kind) const
{
    constexpr std::size_t capacity = 1 << 13;
    thread_local std::vector<Known> recent(capacity);
    const std::uint64_t question = combineHashes(hashText(text), m_serial << 8 | static_cast<std::uint8_t>(kind));
    Known& entry = recent[question % capacity];
    if (entry.question != question) {
        entry = {.question = question};
    }
    return entry;
}

std::string_view FieldValues::text(Row row, std::size_t column) const
{
    const std::string_view cell = trimmed(m_table.cell(row, column));
    if (cell.empty()) {
        return cell;
    }
    Known& entry = known(cell, kind(column));
    if (!entry.isValue) {
        entry.isValue = !standsForNothing(kind(column), cell);
    }
    return *entry.isValue ? cell : std::string_view();
}

std::uint64_t FieldValues::keyOf(std::string_view text, std::size_t column) const
{
    if (text.empty()) {
        return 0;
    }
    if (kind(column) == Kind::RecordId) {
        return hashText(text) | 1;
    }
    Known& entry = known(text, kind(column));
    if (entry.key == 0) {
        thread_local std::string value;
        readComparable(kind(column), text, value);
        value += detailOf(kind(column), text);
        entry.key = hashText(value.empty() ? text : value) | 1;
    }
    return entry.key;
}

bool isBetterWritten(FieldKind kind, std::string_view text, std::string_view other)
{
    return text != other && qualityOf(kind, text) > qualityOf(kind, other);
}

bool extendsPostcode(std::string_view postcode, std::string_view other)
{
    const auto significant = [](std::string_view text) {
        std::string digits;
        std::ranges::copy_if(text, std::back_inserter(digits), isDigit);
        return digits.erase(0, digits.find_first_not_of('0'));
    };
    return !significant(other).starts_with(significant(postcode));
}

bool isShortFor(FieldKind kind, std::string_view text, std::string_view fuller)
{
    const bool isName = isOneOf(kind, {Kind::PersonName, Kind::GivenName, Kind::MiddleName, Kind::FamilyName});
    if (kind == Kind::Town) {
        return !(isAscii(text) && isAscii(fuller)) &&
               comparableValue(kind, withUmlautsSpeltOut(text)) == comparableValue(kind, withUmlautsSpeltOut(fuller));
    }
    if (!isName && !isOneOf(kind, {Kind::Address, Kind::Street, Kind::Postcode, Kind::Organisation})) {
        return false;
    }
    return hasWordsOf(kind, text, fuller, isName) ||
           (!(isAscii(text) && isAscii(fuller)) &&
            hasWordsOf(kind, withUmlautsSpeltOut(text), withUmlautsSpeltOut(fuller), isName));
}

} // namespace onefold
