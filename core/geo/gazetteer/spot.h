#pragma once

#include "core/geo/place.h"

#include <array>

namespace onefold {

/// How a row was placed by its address, or why it was not.
enum class Precision : std::uint8_t { Postcode, Town, County, Ambiguous, NoCountry, Unknown, Blank };

inline constexpr std::array<std::string_view, 7> precisionNames{"postcode",   "town",    "county", "ambiguous",
                                                                "no country", "unknown", "blank"};

/// Equal for all spellings of a name, and 0 for a blank.
using NameKey = std::uint64_t;

/// A state or province.
struct Region {
    std::string_view country; ///< Its ISO code, of two letters.
    std::string_view name;    ///< Empty if it is not known.
    std::array<NameKey, 2> keys{};

    bool isCalled(NameKey key) const { return key != 0 && (key == keys[0] || key == keys[1]); }
};

/// A town, or a postcode under its town's name.
struct Spot {
    Place place;
    std::string_view name;
    NameKey key = 0;
    const Region* region = nullptr;
    std::uint32_t population = 0; ///< 0 for a postcode.
    Precision precision = Precision::Town;
};

} // namespace onefold
