#pragma once

#include "core/fields/parse/dictionary.h"

namespace onefold {

/// Views into the text that was parsed, which may be in any letter case.
struct Address {
    std::string_view number;
    std::string_view street;
    /// Without its word: the `4B` of `Apt 4B`. Several keep the words between them: `14th Floor, Room 2`.
    std::string_view unit;
    std::string_view box;
    std::string_view town;
    std::string_view region;
    std::string_view postcode;
    std::string_view country;
};

Address parseAddress(std::string_view text, const Dictionaries& dictionaries = Dictionaries::builtIn());

/// For a text that is known to name no town, region, postcode or country.
Address parseStreetLine(std::string_view text, const Dictionaries& dictionaries = Dictionaries::builtIn());

} // namespace onefold
