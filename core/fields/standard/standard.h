#pragma once

#include "core/fields/parse/dictionary.h"
#include "core/text/dates.h"

namespace onefold {

/// One way to write a kind of value.
enum class Standard : std::uint8_t {
    Trimmed,
    NameCase,
    SurnameCase,
    PlaceCase,
    PhoneE164,
    PhoneNational,
    Email,
    StreetShort,
    StreetLong,
    RegionCode,
    RegionName,
    Postcode,
    CountryCode,
    CountryName,
    Date,
    BirthDate,
    Identifier,
};

/// What a value does not say of itself.
struct ValueContext {
    const Dictionaries& dictionaries = Dictionaries::builtIn();
    std::string_view country;           ///< An ISO code of two letters, or empty.
    std::optional<DateOrder> dateOrder; ///< Without one, `03/04/2021` cannot be read.
};

/// Nothing for a value that cannot be read, or not without losing some of it.
std::optional<std::string> standardised(Standard standard, std::string_view text, const ValueContext& context);

bool needsCountry(Standard standard);

} // namespace onefold
