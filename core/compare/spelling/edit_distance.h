#pragma once

#include <string_view>

namespace onefold {

/// Levenshtein's distance between two UTF-8 texts, in code points; or any number above `most`, if it is.
std::size_t editDistance(std::string_view a, std::string_view b, std::size_t most = std::string_view::npos);

/// 100 × (1 − distance ÷ longer length), rounded half up; or any score below `floor`, if it is.
int editScore(std::string_view a, std::string_view b, double floor = 0);

/// The same where swapping two neighbours is one edit and no character is edited twice (optimal string alignment).
int swapEditScore(std::string_view a, std::string_view b, double floor = 0);

} // namespace onefold
