#include "core/workflow/run/sketches.h"

#include "core/io/paths.h"
#include "core/sketch/sketch_counter.h"
#include "core/sketch/sketch_format.h"
#include "core/store/project.h"
#include "core/text/characters.h"
#include "core/text/column_names.h"
#include "core/text/normalize.h"
#include "core/text/utf8.h"
#include "core/workflow/files/input.h"

#include <fmt/core.h>

#include <unordered_map>

namespace onefold {
namespace {

constexpr std::string_view documentKind = "sketch";

/// Windows takes these for devices, whatever follows the dot.
bool isDeviceName(const std::string& stem)
{
    const std::string name = normalized(stem);
    const bool isPort = name.size() == 4 && isDigit(name[3]) && (name.starts_with("com") || name.starts_with("lpt"));
    return isPort || name == "con" || name == "prn" || name == "aux" || name == "nul";
}

std::string fileStem(std::string_view group)
{
    constexpr std::size_t mostCharacters = 50;
    std::string stem;
    for (const char32_t point : decodeUtf8(group).substr(0, mostCharacters)) {
        appendUtf8(isWordCharacter(point) || (point == '-' && !stem.empty()) ? point : '_', stem);
    }
    if (stem.empty()) {
        return "_blank";
    }
    return isDeviceName(stem) ? stem + '_' : stem;
}

Weight sumOf(const CountedColumns& columns, std::span<const Row> rows)
{
    Weight gains;
    Weight losses;
    for (const Row row : rows) {
        const Weight weight = columns.weight(row);
        Weight& sum = weight.isNegative ? losses : gains;
        const int decimals = std::max(sum.decimals, weight.decimals);
        sum = {sum.in(decimals) + weight.in(decimals), decimals};
    }
    const int decimals = std::max(gains.decimals, losses.decimals);
    const std::uint64_t gained = gains.in(decimals);
    const std::uint64_t lost = losses.in(decimals);
    return {std::max(gained, lost) - std::min(gained, lost), decimals, lost > gained};
}

Column inCommonestSpelling(const Column& cells)
{
    const DistinctValues written = distinctValues(cells);
    const Vocabulary& spellings = written.vocabulary;
    const DistinctValues folded = normalizedValues(spellings.values);
    std::vector<ValueId> commonest(folded.vocabulary.size(), blankValue);
    for (ValueId id = 1; id < spellings.size(); ++id) {
        ValueId& best = commonest[folded.ids[id]];
        if (folded.ids[id] != blankValue && (best == blankValue || spellings.counts[id] > spellings.counts[best])) {
            best = id;
        }
    }
    Buffer<Row> chosen(cells.size());
    std::ranges::transform(written.ids, chosen.begin(), [&](ValueId id) { return commonest[folded.ids[id]]; });
    return spellings.values.gathered(chosen);
}

} // namespace

Table countedTable(Table table, const FrequentSettings& settings)
{
    for (const std::string& name : {settings.sketch.item, settings.sketch.group}) {
        if (settings.ignoresCase && !name.empty()) {
            const std::size_t index = requireColumn(table, name);
            table.replaceColumn(index, inCommonestSpelling(table.column(index)));
        }
    }
    return table;
}

Sketches sketchTable(const Table& table, const SketchSettings& settings, Progress& progress)
{
    progress.begin("Counting");
    SketchCounter counter(settings);
    counter.add(table, progress);
    return std::move(counter).finish(progress);
}

Table frequentItems(const Table& table, const FrequentSettings& settings, Progress& progress)
{
    const Sketches groups = sketchTable(countedTable(table, settings), settings.sketch, progress);
    if (settings.listsGroups()) {
        return frequentItemsTable(groups, settings.sketch.group, settings.listingInForce(), progress);
    }
    return frequentItemsTable({{"", mergedSketch(groups)}}, "", settings.listingInForce(), progress);
}

Table withExactCounts(Table items, const Table& table, const SketchSettings& settings, const GroupNames& groups,
                      Progress& progress)
{
    const std::size_t itemColumn = requireColumn(items, "item");
    const bool isByGroup = itemColumn > 0;
    std::unordered_map<std::string_view, std::map<std::string_view, Row>> listed;
    for (Row at = 0; at < items.rowCount(); ++at) {
        listed[items.cell(at, itemColumn)][isByGroup ? items.cell(at, 0) : ""] = at;
    }
    std::vector<std::vector<Row>> rowsByItem(items.rowCount());
    std::optional<DecimalMark> mark;
    const CountedColumns columns(table, settings, mark, progress);
    progress.begin("Counting exactly", table.rowCount());
    for (Row row = 0; row < table.rowCount(); ++row) {
        const auto item = listed.find(columns.item(row));
        if (item != listed.end() && groups.contains(columns.group(row))) {
            const auto group = item->second.find(isByGroup ? columns.group(row) : "");
            if (group != item->second.end()) {
                rowsByItem[group->second].push_back(row);
            }
        }
        progress.advance();
    }
    items.addColumn(unusedName("exact", items.names()),
                    Column::generate(items.rowCount(),
                                     [&](Row at, std::string& text) { text = sumOf(columns, rowsByItem[at]).text(); }));
    return items;
}

std::vector<Row> rowsOfItem(const Table& table, const SketchSettings& settings, const GroupNames& groups,
                            std::string_view item)
{
    std::optional mark = DecimalMark::Point;
    Progress unwatched;
    const CountedColumns columns(table, settings, mark, unwatched);
    std::vector<Row> rows;
    for (Row row = 0; row < table.rowCount(); ++row) {
        if (columns.item(row) == item && groups.contains(columns.group(row))) {
            rows.push_back(row);
        }
    }
    return rows;
}

FrequentSketch readSketchFile(const std::string& path)
{
    const std::string bytes = readBytes(path);
    try {
        return decodeSketch(bytes);
    } catch (const Error& error) {
        throw Error(std::vector<Problem>{{path, error.what()}});
    }
}

void writeSketchFile(const FrequentSketch& sketch, const Output& output, Progress& progress)
{
    writeBytes(encodeSketch(sketch), output);
    if (sketch.decimals() > 0) {
        progress.notice(fmt::format("DataSketches has no decimals, and will read these weights in units of {}.",
                                    Weight{1, sketch.decimals()}.text()));
    }
}

void writeSketchFiles(const Sketches& sketches, const Output& output, Progress& progress)
{
    makeFolder(output.path);
    progress.begin("Saving sketches", sketches.size());
    std::unordered_map<std::string, int> uses;
    Output file = output;
    for (const auto& [group, sketch] : sketches) {
        const std::string stem = fileStem(group);
        const int use = ++uses[normalized(stem)];
        // No stem has a dot, so a numbered name cannot be another group's.
        const std::string name = use == 1 ? stem + ".sk" : fmt::format("{}.{}.sk", stem, use);
        if (use > 1) {
            progress.notice(fmt::format(R"(The sketch of "{}" is saved as {}.)", group, name));
        }
        file.path = pathText(pathOf(output.path) / pathOf(name));
        writeSketchFile(sketch, file, progress);
        progress.advance();
    }
}

Sketches savedSketches(const Project& project)
{
    Sketches sketches;
    for (const Document& document : project.documents(documentKind)) {
        sketches.emplace(document.name, decodeSketch(document.content));
    }
    return sketches;
}

std::string saveSketch(Project& project, std::string_view name, const FrequentSketch& sketch)
{
    std::string unused = unusedName(name, project.documentNames(documentKind));
    project.saveDocument(documentKind, unused, encodeSketch(sketch));
    return unused;
}

void removeSavedSketch(Project& project, std::string_view name)
{
    project.removeDocument(documentKind, name);
}

} // namespace onefold
