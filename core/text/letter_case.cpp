#include "core/text/letter_case.h"

#include "core/text/characters.h"
#include "core/text/utf8.h"
#include "core/text/words.h"

#include <unicode/bytestream.h>
#include <unicode/casemap.h>
#include <unicode/stringoptions.h>
#include <unicode/uchar.h>

#include <algorithm>

namespace onefold {
namespace {

using CaseMapping = void (*)(const char*, std::uint32_t, icu::StringPiece, icu::ByteSink&, icu::Edits*, UErrorCode&);

char upperAscii(char c)
{
    return isAsciiLetter(c) ? static_cast<char>(c & ~0x20) : c;
}

void appendMapped(CaseMapping map, char (*mapAscii)(char), std::string_view text, std::string& result)
{
    if (isAscii(text)) {
        std::ranges::transform(text, std::back_inserter(result), mapAscii);
        return;
    }
    icu::StringByteSink<std::string> sink(&result);
    UErrorCode status = U_ZERO_ERROR;
    map("", 0, {text.data(), static_cast<std::int32_t>(text.size())}, sink, nullptr, status);
}

void appendCapitalised(std::string_view word, std::string& result)
{
    if (isAscii(word)) {
        result += upperAscii(word.front());
        appendLowerCase(word.substr(1), result);
        return;
    }
    icu::StringByteSink<std::string> sink(&result);
    UErrorCode status = U_ZERO_ERROR;
    icu::CaseMap::utf8ToTitle("", U_TITLECASE_WHOLE_STRING | U_TITLECASE_NO_BREAK_ADJUSTMENT, nullptr,
                              {word.data(), static_cast<std::int32_t>(word.size())}, sink, nullptr, status);
}

} // namespace

bool isCapital(char32_t point)
{
    return point < 0x80 ? point >= U'A' && point <= U'Z' : u_isupper(static_cast<UChar32>(point)) != 0;
}

void appendUpperCase(std::string_view text, std::string& result)
{
    appendMapped(icu::CaseMap::utf8ToUpper, upperAscii, text, result);
}

void appendLowerCase(std::string_view text, std::string& result)
{
    appendMapped(icu::CaseMap::utf8ToLower, lowerAscii, text, result);
}

void appendTitleCase(std::string_view text, std::string& result)
{
    const char* done = text.data();
    for (const std::string_view word : splitWords(text)) {
        const std::string_view gap(done, word.data());
        const bool isEnding = done != text.data() && (gap == "'" || gap == "’") && word.size() <= 2;
        result += gap;
        isEnding ? appendLowerCase(word, result) : appendCapitalised(word, result);
        done = word.data() + word.size();
    }
    result.append(done, text.data() + text.size());
}

} // namespace onefold
