#pragma once

#include "core/geo/radius_query.h"
#include "core/rules/json.h"

namespace onefold {

/// A radius query and where its places come from. Columns left empty are found by what they hold.
struct NearSettings {
    PlaceColumns points;
    PlaceColumns centres;
    std::optional<Place> at; ///< The centre, when there is no table of them.
    double radiusMetres = 10'000;
    Formula formula = Formula::Geodesic;
    NearForm form = NearForm::Pairs;

    RadiusQuery query() const { return {Radius(radiusMetres, formula), form}; }
    LocatedTable locatePoints(const Table& rows, Progress& progress) const;
    LocatedTable locateCentres(const Table& rows, Progress& progress) const;
    bool operator==(const NearSettings&) const = default;
};

NearSettings readNearSettings(JsonReader& json);
Json writeNearSettings(const NearSettings& settings);

} // namespace onefold
