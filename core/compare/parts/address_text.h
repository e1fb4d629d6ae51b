#pragma once

#include <string>
#include <string_view>

// An address as it is compared: number, street, direction, type, unit, postcode and town, each in its standard spelling
// and with a bar after it. Nothing if it has none of them.

namespace onefold {

/// Of one line; or of the street's lines, a postcode and a town, with bars between them.
void writeAddressText(std::string_view value, std::string& text);

/// Of a postcode, a town, or both with a bar between them.
void writeAreaText(std::string_view value, std::string& text);

bool hasDigit(std::string_view text);

} // namespace onefold
