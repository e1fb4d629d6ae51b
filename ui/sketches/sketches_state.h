#pragma once

#include "core/rules/frequent_settings.h"
#include "ui/shell/project_value.h"
#include "ui/shell/workspace.h"

namespace onefold::ui {

struct SketchesChoice {
    TableId table = noTable;
    FrequentSettings settings{.listing = {.top = 20}, .ignoresCase = true};

    bool operator==(const SketchesChoice&) const = default;
};

/// What the Sketches page is set to, shared through the Workspace.
class SketchesState : public ProjectValue<SketchesChoice> {
public:
    explicit SketchesState(Workspace& workspace);

    /// Keeps the columns that `table` has too.
    SketchesChoice withTable(const TableInfo& table) const;
};

} // namespace onefold::ui
