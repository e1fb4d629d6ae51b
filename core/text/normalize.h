#pragma once

#include "core/table/distinct_values.h"

namespace onefold {

/// The form in which values are compared: NFKC, case folded, without accents or optional vowel marks, invisible
/// characters dropped, and white space trimmed and collapsed.
std::string normalized(std::string_view text);
void appendNormalized(std::string_view text, std::string& result);

/// Whether nothing visible is left of `text`.
bool isBlank(std::string_view text);

constexpr bool isAsciiSpace(char c)
{
    return c == ' ' || (c >= '\t' && c <= '\r');
}

/// Without the ASCII white space at either end.
constexpr std::string_view trimmed(std::string_view text)
{
    while (!text.empty() && isAsciiSpace(text.front())) {
        text.remove_prefix(1);
    }
    while (!text.empty() && isAsciiSpace(text.back())) {
        text.remove_suffix(1);
    }
    return text;
}

/// Without white space or invisible characters at the ends, and with one plain space for each run of spaces inside.
std::string tidiedSpaces(std::string_view text);

DistinctValues normalizedValues(const Column& column);

} // namespace onefold
