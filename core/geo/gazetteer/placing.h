#pragma once

#include "core/geo/gazetteer/gazetteer.h"

namespace onefold {

/// What a record says of where it is, each part looked up by itself.
struct Clues {
    const Spots& postcodes;
    const Spots& towns;
    NameKey town = 0;
    NameKey region = 0;
    std::string_view country; ///< Its code; empty if none is named, or none that is known.
    bool namesCountry = false;
    bool namesPostcode = false;
};

struct Placing {
    const Spot* spot = nullptr;
    Precision precision = Precision::Unknown;
};

/// A postcode is believed where its town, its region or its country bears it out, since five digits are a postcode in
/// many countries. `home` is the country of the table's records, if that is known.
Placing place(const Clues& clues, std::string_view home, const Gazetteer& gazetteer);

/// The country that a record suggests for its table. A town's name alone is weak evidence.
struct Vote {
    static constexpr int strong = 5;

    std::string_view country; ///< Empty against all.
    int weight = 0;
};

Vote voteOf(const Clues& clues);

} // namespace onefold
