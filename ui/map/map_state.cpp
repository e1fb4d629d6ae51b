#include "ui/map/map_state.h"

namespace onefold::ui {
namespace {

std::string toJson(const MapChoice& choice)
{
    return Json()
        .set("points", choice.points)
        .set("centres", choice.centres)
        .set("near", writeNearSettings(choice.settings))
        .setUnless("centreName", choice.centreName)
        .setUnless("colourBy", choice.colourBy)
        .setUnless("showsGroups", choice.showsGroups)
        .text();
}

MapChoice fromJson(const std::string& text)
{
    MapChoice choice;
    JsonReader::parse(text, [&](JsonReader& json) {
        json.read("points", choice.points);
        json.read("centres", choice.centres);
        json.read("centreName", choice.centreName);
        json.read("colourBy", choice.colourBy);
        json.read("showsGroups", choice.showsGroups);
        json.visit("near", [&](JsonReader& settings) { choice.settings = readNearSettings(settings); });
    });
    return choice;
}

} // namespace

MapState::MapState(Workspace& workspace) : ProjectValue(workspace, "map", toJson, fromJson) {}

} // namespace onefold::ui
