#include "core/text/normalize.h"

#include "core/base/error.h"
#include "core/text/characters.h"
#include "core/text/utf8.h"

#include <unicode/bytestream.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/uscript.h>

namespace onefold {
namespace {

/// Lower-cases ASCII letters and tidies ASCII white space, leaving other bytes alone.
void appendTidied(std::string_view text, std::string& result)
{
    text = trimmed(text);
    std::size_t length = result.size();
    result.append(text);
    char* out = result.data();
    bool afterSpace = false;
    for (const char c : text) {
        const bool isSpace = isAsciiSpace(c);
        const char lower = lowerAscii(c);
        out[length] = isSpace ? ' ' : lower;
        length += isSpace && afterSpace ? 0 : 1;
        afterSpace = isSpace;
    }
    result.resize(length);
}

const icu::Normalizer2& instance(const icu::Normalizer2* (*get)(UErrorCode&))
{
    UErrorCode status = U_ZERO_ERROR;
    const icu::Normalizer2* normalizer = get(status);
    if (normalizer == nullptr) {
        throw Error(std::string("ICU's Unicode data is missing: ") + u_errorName(status));
    }
    return *normalizer;
}

/// The plain spelling of a Latin letter whose stroke or ligature Unicode does not decompose.
std::string_view plainSpelling(char32_t letter)
{
    static constexpr std::array<std::pair<char32_t, std::string_view>, 10> spellings{{{U'ø', "o"},
                                                                                      {U'ł', "l"},
                                                                                      {U'đ', "d"},
                                                                                      {U'ð', "d"},
                                                                                      {U'ħ', "h"},
                                                                                      {U'ı', "i"},
                                                                                      {U'ŧ', "t"},
                                                                                      {U'æ', "ae"},
                                                                                      {U'œ', "oe"},
                                                                                      {U'þ', "th"}}};
    const auto* found = std::ranges::find(spellings, letter, [](const auto& entry) { return entry.first; });
    return found == spellings.end() ? std::string_view() : found->second;
}

void appendWithoutAccent(char32_t letter, std::string& text)
{
    static const icu::Normalizer2& decomposer = instance(icu::Normalizer2::getNFDInstance);
    if (icu::UnicodeString parts; decomposer.getDecomposition(static_cast<UChar32>(letter), parts) != 0) {
        letter = static_cast<char32_t>(parts.char32At(0));
    }
    if (const std::string_view plain = plainSpelling(letter); !plain.empty()) {
        text += plain;
    } else {
        appendUtf8(letter, text);
    }
}

/// Elsewhere, as in kana and the scripts of India, a mark makes a different letter.
bool hasOptionalMarks(UScriptCode script)
{
    return script == USCRIPT_LATIN || script == USCRIPT_GREEK || script == USCRIPT_CYRILLIC ||
           script == USCRIPT_ARABIC || script == USCRIPT_HEBREW;
}

void appendNormalizedUnicode(std::string_view text, std::string& result)
{
    static const icu::Normalizer2& folder = instance(icu::Normalizer2::getNFKCCasefoldInstance);
    thread_local std::string folded;
    thread_local std::u32string points;
    folded.clear();
    icu::StringByteSink<std::string> sink(&folded);
    UErrorCode status = U_ZERO_ERROR;
    folder.normalizeUTF8(0, {text.data(), static_cast<std::int32_t>(text.size())}, sink, nullptr, status);
    decodeUtf8(folded, points);

    folded.clear();
    bool dropsMarks = false;
    for (const char32_t point : points) {
        const auto character = static_cast<UChar32>(point);
        if (dropsMarks && u_charType(character) == U_NON_SPACING_MARK) {
            continue;
        }
        dropsMarks = hasOptionalMarks(uscript_getScript(character, &status));
        // These are letters of their own alphabets.
        if (dropsMarks && point >= 0x80 && point != U'й' && point != U'ї' && point != U'ў') {
            appendWithoutAccent(point, folded);
        } else {
            appendUtf8(u_isUWhiteSpace(character) != 0 ? U' ' : point, folded);
        }
    }
    appendTidied(folded, result);
}

/// A spreadsheet's error value, or the NULL of Hive's, MySQL's and PostgreSQL's text files.
bool isMissingMark(std::string_view text)
{
    static constexpr auto marks = std::to_array<std::string_view>(
        {"\\N", "#N/A", "#REF!", "#VALUE!", "#DIV/0!", "#NAME?", "#NUM!", "#NULL!", "#SPILL!", "#CALC!", "#ERROR!",
         // As German, French, Spanish, Italian and Dutch spreadsheets save the commonest in a CSV file.
         "#NV", "#N/D", "#N/B", "#BEZUG!", "#WERT!", "#VALEUR!", "#¡REF!", "#¡VALOR!", "#RIF!", "#VALORE!", "#VERW!",
         "#WAARDE!"});
    return (text.starts_with('#') || text.starts_with('\\')) && std::ranges::find(marks, text) != marks.end();
}

} // namespace

std::string normalized(std::string_view text)
{
    std::string result;
    appendNormalized(text, result);
    return result;
}

void appendNormalized(std::string_view text, std::string& result)
{
    if (isAscii(text)) {
        appendTidied(text, result);
    } else {
        appendNormalizedUnicode(text, result);
    }
}

bool isBlank(std::string_view text)
{
    text = trimmed(text);
    return text.empty() || isMissingMark(text) || (!isAscii(text.substr(0, 1)) && normalized(text).empty());
}

std::string tidiedSpaces(std::string_view text)
{
    std::string result(text);
    if (!isAscii(text)) {
        result.clear();
        for (const char32_t point : decodeUtf8(text)) {
            if (point != U'\u200B' && point != U'\uFEFF') {
                appendUtf8(u_isblank(static_cast<UChar32>(point)) != 0 ? U' ' : point, result);
            }
        }
    }
    std::ranges::replace(result, '\t', ' ');
    result.erase(std::unique(result.begin(), result.end(), [](char a, char b) { return a == ' ' && b == ' '; }),
                 result.end());
    return trimmed(result).size() == result.size() ? result : std::string(trimmed(result));
}

DistinctValues normalizedValues(const Column& column)
{
    return distinctValues(Column::generate(column.size(), [&](Row row, std::string& text) {
        if (!isMissingMark(column[row])) {
            appendNormalized(column[row], text);
        }
    }));
}

} // namespace onefold
