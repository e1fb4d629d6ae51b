#pragma once

#include <string>
#include <string_view>

namespace onefold {

/// Normalised, and in Latin letters whatever its script.
std::string latinText(std::string_view text);

/// Whether the text has Chinese, Japanese or Korean characters.
bool isEastAsian(std::string_view text);

} // namespace onefold
