#pragma once

#include "core/rules/frequent_settings.h"
#include "ui/sketches/item_bars.h"
#include "ui/sketches/sketch_list_model.h"

namespace onefold::ui {

/// All that the page shows of the ticked sketches.
struct SketchReport {
    struct Request {
        Table table;
        FrequentSettings settings;
        TickedSketches groups;
        TickedSketches saved;
        bool checksExactly = false;
    };

    /// For a worker thread.
    static SketchReport of(const Request& request, Progress& progress);

    GroupNames groups; ///< Those that are ticked.
    std::size_t sketchCount = 0;
    FrequentSketch merged;
    std::uint64_t largestError = 0;    ///< Among the sketches listed, in the units of `merged`.
    std::size_t inconclusiveCount = 0; ///< Among them.
    Table items;
    ItemChart chart;
};

} // namespace onefold::ui
