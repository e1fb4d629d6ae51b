#pragma once

#include "core/table/column.h"

namespace onefold {

/// WGS84 degrees. The default is nowhere, which is never taken for 0,0.
struct Place {
    double longitude = std::numeric_limits<double>::quiet_NaN();
    double latitude = std::numeric_limits<double>::quiet_NaN();

    /// False for nowhere and for coordinates out of range.
    bool exists() const { return longitude >= -180 && longitude <= 180 && latitude >= -90 && latitude <= 90; }
    /// Whether it is out of range, but would not be with its coordinates exchanged.
    bool looksSwapped() const { return !exists() && Place{latitude, longitude}.exists(); }
    bool operator==(const Place&) const = default;
};

/// Each coordinate is decimal degrees with a point or a comma, or degrees, minutes and seconds, and may have N, S, E
/// or W in place of a sign. Coordinates out of range are returned as written, so ask the result if it exists().
Place parsePlace(std::string_view longitude, std::string_view latitude);

/// `lon,lat`, `lon lat` or `lon;lat`, bare, in brackets or as `POINT(lon lat)`. Only the last allows a decimal comma.
Place parsePlace(std::string_view text);

/// As parsePlace, for what the user typed: throws an Error unless the place exists.
Place requirePlace(std::string_view text);
/// `lon,lat`, with every digit.
std::string placeText(Place place);

std::vector<Place> parsePlaces(const Column& places);

} // namespace onefold
