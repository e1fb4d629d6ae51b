#include "core/sketch/grouped_sketches.h"

#include "core/base/error.h"
#include "core/base/names.h"
#include "core/sketch/weights.h"
#include "core/text/column_names.h"

#include <fmt/core.h>

namespace onefold {
namespace {

void noticeInconclusive(std::span<const Sketches::value_type* const> groups, bool isGrouped, Progress& progress)
{
    const auto& [group, sketch] = *groups.front();
    const std::string where = groups.size() > 1
                                  ? fmt::format(R"( in {}, such as "{}")", counted(groups.size(), "group"), group)
                              : isGrouped ? fmt::format(R"( in "{}")", group)
                                          : "";
    progress.notice(fmt::format("Nothing is provably frequent{}: no counter exceeds the error of {}. A larger size "
                                "than {} narrows the bounds.",
                                where, Weight{sketch.maximumError(), sketch.decimals()}.text(), sketch.size()));
}

} // namespace

std::vector<std::string> SketchSettings::columns() const
{
    std::vector<std::string> names{item};
    for (const std::string& name : {group, weight}) {
        if (!name.empty() && std::ranges::count(names, name) == 0) {
            names.push_back(name);
        }
    }
    return names;
}

FrequentSketch mergedSketch(const Sketches& sketches, std::uint64_t size)
{
    for (const auto& [group, sketch] : sketches) {
        size = std::max(size, sketch.size());
    }
    FrequentSketch merged(std::max(size, FrequentSketch::smallestSize));
    for (const auto& [group, sketch] : sketches) {
        merged.merge(sketch);
    }
    return merged;
}

Table frequentItemsTable(const Sketches& sketches, const std::string& groupName, ItemListing listing,
                         Progress& progress)
{
    Column groups;
    Column items;
    Column lowerBounds;
    Column upperBounds;
    std::vector<const Sketches::value_type*> inconclusive;
    for (const auto& entry : sketches) {
        progress.throwIfCancelled();
        const auto& [group, sketch] = entry;
        for (const FrequentSketch::Counter& counter : sketch.counters(listing.listing, listing.top)) {
            groups.append(group);
            items.append(counter.item);
            lowerBounds.append(Weight{counter.count, sketch.decimals()}.text());
            upperBounds.append(Weight{counter.count + sketch.maximumError(), sketch.decimals()}.text());
        }
        if (sketch.isInconclusive()) {
            inconclusive.push_back(&entry);
        }
    }
    if (!inconclusive.empty()) {
        noticeInconclusive(inconclusive, !groupName.empty(), progress);
    }

    const std::vector<std::string> names{"item", "estimate", "lower_bound", "upper_bound"};
    Table table;
    if (!groupName.empty()) {
        const std::string name = unusedName(groupName, names);
        if (name != groupName) {
            progress.notice(fmt::format(R"(The groups of "{}" are listed under "{}".)", groupName, name));
        }
        table.addColumn(name, std::move(groups));
    }
    const auto estimates = std::make_shared<const Column>(std::move(upperBounds));
    table.addColumn(names[0], std::move(items));
    table.addColumn(names[1], estimates);
    table.addColumn(names[2], std::move(lowerBounds));
    table.addColumn(names[3], estimates);
    return table;
}

} // namespace onefold
