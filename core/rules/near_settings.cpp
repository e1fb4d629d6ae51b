#include "core/rules/near_settings.h"

namespace onefold {
namespace {

using PostalKey = std::pair<std::string_view, std::string PostalColumns::*>;
constexpr std::array postalKeys{
    PostalKey{"postcode", &PostalColumns::postcode}, PostalKey{"town", &PostalColumns::town},
    PostalKey{"region", &PostalColumns::region},     PostalKey{"country", &PostalColumns::country},
    PostalKey{"address", &PostalColumns::address},   PostalKey{"assumeCountry", &PostalColumns::assumedCountry}};

void readPostalColumns(JsonReader& json, PostalColumns& columns)
{
    for (const auto& [key, member] : postalKeys) {
        json.read(key, columns.*member);
    }
    json.refuseUnknownKeys();
}

Json writePostalColumns(const PostalColumns& columns)
{
    Json json;
    for (const auto& [key, member] : postalKeys) {
        json.setUnless(key, columns.*member);
    }
    return json;
}

} // namespace

LocatedTable NearSettings::locatePoints(const Table& rows, Progress& progress) const
{
    return locate(rows, settlePlaceColumns(rows, points, "point"), "point", progress);
}

LocatedTable NearSettings::locateCentres(const Table& rows, Progress& progress) const
{
    return locate(rows, settlePlaceColumns(rows, centres, "centre"), "centre", progress);
}

NearSettings readNearSettings(JsonReader& json)
{
    NearSettings settings;
    json.read("longitude", settings.points.longitude);
    json.read("latitude", settings.points.latitude);
    json.read("centreLongitude", settings.centres.longitude);
    json.read("centreLatitude", settings.centres.latitude);
    json.visit("addresses", [&](JsonReader& part) { readPostalColumns(part, settings.points.postal); });
    json.visit("centreAddresses", [&](JsonReader& part) { readPostalColumns(part, settings.centres.postal); });
    json.visit("at", [&](JsonReader& at) { settings.at = Gazetteer().requirePlaceCalled(at.asText()); });
    json.read("radiusMetres", settings.radiusMetres);
    json.read("formula", settings.formula, formulaNames);
    json.read("show", settings.form, nearFormNames);
    json.refuseUnknownKeys();
    return settings;
}

Json writeNearSettings(const NearSettings& settings)
{
    Json json;
    json.setUnless("longitude", settings.points.longitude)
        .setUnless("latitude", settings.points.latitude)
        .setUnless("centreLongitude", settings.centres.longitude)
        .setUnless("centreLatitude", settings.centres.latitude)
        .setUnless("at", settings.at ? placeText(*settings.at) : std::string())
        .set("radiusMetres", settings.radiusMetres)
        .set("formula", settings.formula, formulaNames)
        .set("show", settings.form, nearFormNames);
    for (const auto& [key, columns] :
         {std::pair{"addresses", settings.points.postal}, {"centreAddresses", settings.centres.postal}}) {
        if (columns != PostalColumns()) {
            json.set(key, writePostalColumns(columns));
        }
    }
    return json;
}

} // namespace onefold
