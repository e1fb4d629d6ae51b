#include "app/cli/io_options.h"
#include "core/io/paths.h"
#include "core/sketch/sketch_counter.h"
#include "core/text/column_names.h"
#include "core/workflow/run/sketches.h"

#include <memory>

namespace onefold::cli {
namespace {

constexpr std::uint64_t sizeNotGiven = std::numeric_limits<std::uint64_t>::max();

struct FrequentOptions {
    IoOptions io;
    std::vector<std::string> inputs;
    SketchSettings sketch;
    std::uint64_t size = sizeNotGiven;
    std::uint64_t top = 0;
    bool possible = false;
    bool merged = false;
    bool ignoresCase = false;
    std::string save;
    std::string saveEach;

    bool isSketchFile(const std::string& input) const { return sketch.item.empty() || hasExtension(input, ".sk"); }
    bool listsGroups() const { return !sketch.group.empty() && !merged; }
};

void checkUsage(const FrequentOptions& settings)
{
    for (const std::string& input : settings.inputs) {
        const bool isTable = std::ranges::any_of(std::array{".csv", ".tsv", ".xlsx", ".onefold"}, [&](auto extension) {
            return hasExtension(fileOfLocation(input), extension);
        });
        if (settings.sketch.item.empty() && (isTable || settings.sketch.columns().size() > 1)) {
            throw UsageError("Name the column to count with --item.");
        }
        if (settings.isSketchFile(input) && settings.listsGroups()) {
            throw UsageError("A saved sketch has no groups. Add --merged, or leave out --by.");
        }
    }
    if (!settings.saveEach.empty() && settings.sketch.group.empty()) {
        throw UsageError("--save-each writes a sketch for each group, so it needs --by.");
    }
    try {
        if (settings.size != sizeNotGiven) {
            FrequentSketch::checkSize(settings.size);
        }
    } catch (const Error& error) {
        throw UsageError(error.what());
    }
}

/// Counts the tables among the inputs, and spells the group column as they do.
Sketches sketchTables(FrequentOptions& settings, Progress& progress)
{
    const SketchSettings asked = settings.sketch;
    SketchCounter counter(asked);
    // The commonest spelling is known only after the last row.
    const std::vector<std::string> names = asked.columns();
    std::vector<Column> held(names.size());
    for (const std::string& input : settings.inputs) {
        if (settings.isSketchFile(input)) {
            continue;
        }
        settings.io.stream(input, progress, names, [&](const Table& batch) {
            if (settings.ignoresCase) {
                for (std::size_t at = 0; at < names.size(); ++at) {
                    held[at].append(batch.column(requireColumn(batch, names[at])));
                }
            } else {
                counter.add(batch, progress);
            }
            if (!asked.group.empty()) {
                settings.sketch.group = batch.names()[requireColumn(batch, asked.group)];
            }
        });
    }
    if (!held.front().empty()) {
        Table whole;
        for (std::size_t at = 0; at < names.size(); ++at) {
            whole.addColumn(names[at], std::move(held[at]));
        }
        counter.add(countedTable(whole, {.sketch = asked, .ignoresCase = true}), progress);
    }
    return std::move(counter).finish(progress);
}

FrequentSketch mergeAll(FrequentOptions& settings, const Sketches& groups)
{
    Sketches parts;
    for (const std::string& input : settings.inputs) {
        if (settings.isSketchFile(input)) {
            parts.emplace(std::to_string(parts.size()), readSketchFile(settings.io.input(input).location));
        }
    }
    FrequentSketch rows = mergedSketch(groups, settings.sketch.size);
    if (parts.empty()) {
        return rows;
    }
    parts.emplace("", std::move(rows));
    return mergedSketch(parts);
}

void runFrequent(FrequentOptions& settings, Progress& progress)
{
    settings.sketch.size = settings.size == sizeNotGiven ? automaticSize : settings.size;
    checkUsage(settings);
    const Sketches groups = sketchTables(settings, progress);
    Sketches whole;
    if (!settings.listsGroups() || !settings.save.empty()) {
        whole.emplace("", mergeAll(settings, groups));
    }
    checkOutput(settings.io.output());
    if (!settings.save.empty()) {
        writeSketchFile(whole.at(""), settings.io.outputTo(settings.save), progress);
    }
    if (!settings.saveEach.empty()) {
        writeSketchFiles(groups, settings.io.outputTo(settings.saveEach), progress);
    }
    using enum FrequentSketch::Listing;
    const ItemListing listing =
        FrequentSettings{settings.sketch, {settings.possible ? Possible : Certain, settings.top}}.listingInForce();
    settings.io.write(settings.listsGroups() ? frequentItemsTable(groups, settings.sketch.group, listing, progress)
                                             : frequentItemsTable(whole, "", listing, progress),
                      progress);
}

} // namespace

std::vector<Command> sketchCommands()
{
    const auto settings = std::make_shared<FrequentOptions>();
    return {{
        "frequent",
        "Estimates the most frequent values of a column, or merges saved sketches",
        settings->io.withCommon({
            {"INPUT", &settings->inputs, "Tables to count, and saved sketches (.sk) to merge", true},
            {"--item", &settings->sketch.item, "The column whose values are counted"},
            {"--by", &settings->sketch.group, "Build a sketch for each value of this column"},
            {"--weight", &settings->sketch.weight, "Add up this column, such as an amount, in place of counting rows"},
            {"--size", &settings->size, "A power of two from 8 up; larger is more exact (default: exact up to 128 MB)"},
            {"--ignore-case", &settings->ignoresCase, "Count values as one whatever their case, accents and spacing"},
            {"--top", &settings->top, "List at most this many values of each sketch"},
            {"--possible", &settings->possible, "Also list values that may be frequent (no false negatives)"},
            {"--merged", &settings->merged, "List the groups merged into one"},
            {"--save", &settings->save, "Write the merged sketch to this file"},
            {"--save-each", &settings->saveEach, "Write each group's sketch into this folder"},
        }),
        [settings](Progress& progress) { runFrequent(*settings, progress); },
    }};
}

} // namespace onefold::cli
