#pragma once

#include <string_view>

namespace onefold {

/// Views into the text that was parsed, which may be in any letter case.
struct Address {
    std::string_view number;
    std::string_view street;
    std::string_view unit; ///< Without its word: the `4B` of `Apt 4B`.
    std::string_view box;
    std::string_view town;
    std::string_view region;
    std::string_view postcode;
    std::string_view country;
};

Address parseAddress(std::string_view text);

/// For a text that is known to name no town, region, postcode or country.
Address parseStreetLine(std::string_view text);

} // namespace onefold
