#pragma once

#include "core/rules/near_settings.h"
#include "ui/shell/project_value.h"
#include "ui/shell/workspace.h"

namespace onefold::ui {

struct MapChoice {
    TableId points = noTable;
    TableId centres = noTable; ///< None for a circle placed by hand.
    NearSettings settings;
    std::string centreName;   ///< Of `settings.at`, if it was found by name.
    std::string colourBy;     ///< A column.
    bool showsGroups = false; ///< Those of the Match page, in place of the column's colours.

    bool operator==(const MapChoice&) const = default;
};

/// What the Map page is set to, shared through the Workspace.
class MapState : public ProjectValue<MapChoice> {
public:
    explicit MapState(Workspace& workspace);
};

} // namespace onefold::ui
