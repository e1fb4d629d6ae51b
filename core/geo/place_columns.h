#pragma once

#include "core/geo/gazetteer/postal_places.h"

namespace onefold {

/// Where a table's places are: in coordinates if `longitude` is named, or else in its addresses.
struct PlaceColumns {
    std::string longitude;
    std::string latitude; ///< Empty if `longitude` holds whole places, as `lon,lat`.
    PostalColumns postal;

    bool isByAddress() const { return longitude.empty() && postal.canPlace(); }
    bool isChosen() const { return !longitude.empty() || postal.canPlace(); }
    std::vector<std::string> names() const;
    bool operator==(const PlaceColumns&) const = default;
};

/// A table of these columns, with no rows.
Table headerOf(std::span<const std::string> names);

/// The coordinates of the records or else their main address, as far as the header shows them. It reads no cell.
std::optional<PlaceColumns> findPlaceColumns(std::span<const std::string> names);

/// `chosen`, with the other columns of the same address; of the main one, if none is chosen.
PostalColumns completedPostalColumns(const Table& table, const PostalColumns& chosen);

/// `chosen`, or if that is empty the columns found. Throws an Error that calls the rows `noun`s.
PlaceColumns settlePlaceColumns(const Table& table, const PlaceColumns& chosen, std::string_view noun);

} // namespace onefold
