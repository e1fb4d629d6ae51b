#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace onefold {

/// With a space before it, unless it is the first or empty.
void appendWord(std::string_view word, std::string& text);

/// Calls `visit` with each word in Latin letters. Dots and apostrophes part no words: `O'Brien`, `N.W.`
void forEachWord(std::string_view text, const std::function<void(std::string_view)>& visit);
void appendPlainWords(std::string_view text, std::string& result);

std::string withoutLeadingZeros(std::string text);

} // namespace onefold
