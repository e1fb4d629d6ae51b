#pragma once

#include "core/base/progress.h"
#include "core/sketch/frequent_sketch.h"
#include "core/table/table.h"

#include <map>

namespace onefold {

/// Keeps every value for as long as all the sketches fit in SketchCounter::budget.
inline constexpr std::uint64_t automaticSize = 0;

/// What to count.
struct SketchSettings {
    std::string item;
    std::string group;  ///< A sketch for each value of this column, the blank included; one in all if empty.
    std::string weight; ///< A column of numbers; each row counts once if empty.
    std::uint64_t size = automaticSize;

    /// The columns named, each once.
    std::vector<std::string> columns() const;
    bool operator==(const SketchSettings&) const = default;
};

/// By group.
using Sketches = std::map<std::string, FrequentSketch, std::less<>>;

/// Merges in the order of the groups, into a sketch of at least `size`.
FrequentSketch mergedSketch(const Sketches& sketches, std::uint64_t size = FrequentSketch::smallestSize);

struct ItemListing {
    FrequentSketch::Listing listing = FrequentSketch::Listing::Certain;
    std::uint64_t top = 0; ///< Of each sketch; 0 for all.

    bool operator==(const ItemListing&) const = default;
};

/// The column `groupName` unless that is empty, then `item, estimate, lower_bound, upper_bound`.
/// A sketch in which nothing is provably frequent gets a notice.
Table frequentItemsTable(const Sketches& sketches, const std::string& groupName, ItemListing listing,
                         Progress& progress);

} // namespace onefold
