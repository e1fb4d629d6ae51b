#include "core/base/hash.h"
#include "core/cluster/stages.h"
#include "core/sketch/sketch_counter.h"
#include "core/sketch/sketch_format.h"

#include <charconv>

namespace onefold {
namespace {

std::string toHex(std::string_view bytes)
{
    constexpr std::string_view digits = "0123456789abcdef";
    std::string hex;
    for (const char byte : bytes) {
        hex += digits[static_cast<unsigned char>(byte) / 16];
        hex += digits[static_cast<unsigned char>(byte) % 16];
    }
    return hex;
}

std::string fromHex(std::string_view hex)
{
    std::string bytes;
    for (; !hex.empty(); hex.remove_prefix(2)) {
        unsigned char byte = 0;
        if (hex.size() < 2 || std::from_chars(hex.data(), hex.data() + 2, byte, 16).ptr != hex.data() + 2) {
            throw Error("A sketch is not in hexadecimal.");
        }
        bytes += static_cast<char>(byte);
    }
    return bytes;
}

} // namespace

void writeSketches(const Task& task)
{
    const FrequentSettings& settings = *task.job.frequent();
    SketchCounter counter(settings.sketch);
    readBatches(task.input, {task.columns()}, task.batchBytes,
                [&](const Batch& batch) { counter.add(batch.parts.front().rows, task.progress); });
    if (counter.hasNegativeWeights() || settings.ignoresCase) {
        throw Error("Negative weights and ignoreCase need all the rows at once, so they do not work on a cluster.");
    }
    Sketches sketches = std::move(counter).finish(task.progress);
    if (!settings.listsGroups()) {
        sketches = {{"", mergedSketch(sketches, settings.sketch.size)}};
    }
    for (const auto& [group, sketch] : sketches) {
        WireRow cells;
        cells.add(group).add(toHex(encodeSketch(sketch)));
        WireRow().add(static_cast<std::int64_t>(hashText(group))).add(1).addPacked(cells).writeTo(task.output);
    }
}

std::vector<std::string> writeFrequentItems(const Task& task)
{
    const FrequentSettings& settings = *task.job.frequent();
    std::vector<std::string> names;
    readBatches(task.input, {{{"group", "sketch"}}, true, true}, task.batchBytes, [&](const Batch& batch) {
        const Table& parts = batch.parts.front().rows;
        Sketches sketches;
        for (Row row = 0; row < parts.rowCount(); ++row) {
            FrequentSketch& whole =
                sketches.try_emplace(std::string(parts.cell(row, 0)), FrequentSketch::smallestSize).first->second;
            whole.merge(decodeSketch(fromHex(parts.cell(row, 1))));
        }
        const Table items = frequentItemsTable(sketches, settings.listsGroups() ? settings.sketch.group : "",
                                               settings.listingInForce(), task.progress);
        writeRows(items, task.output);
        names = items.names();
    });
    return names;
}

} // namespace onefold
