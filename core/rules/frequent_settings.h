#pragma once

#include "core/rules/json.h"
#include "core/sketch/grouped_sketches.h"

namespace onefold {

/// What to count, and what to list of it.
struct FrequentSettings {
    SketchSettings sketch;
    ItemListing listing;
    bool merged = false;
    bool ignoresCase = false; ///< And accents and spacing. A value is then listed in its commonest spelling.

    bool listsGroups() const { return !sketch.group.empty() && !merged; }
    /// A sketch that was sized for the user fills a top list, with values that it cannot vouch for if need be.
    ItemListing listingInForce() const;
    bool operator==(const FrequentSettings&) const = default;
};

FrequentSettings readFrequentSettings(JsonReader& json);
Json writeFrequentSettings(const FrequentSettings& settings);

} // namespace onefold
