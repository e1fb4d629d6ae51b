#include "core/workflow/run/output_set.h"

#include "core/io/paths.h"

#include <fmt/core.h>

namespace onefold {
namespace {

Output outputOf(const OutputPart& part, Output output)
{
    std::filesystem::path path = pathOf(output.path);
    path.replace_filename(pathOf(pathText(path.stem()) + std::string(part.suffix) + pathText(path.extension())));
    output.path = pathText(path);
    return output;
}

} // namespace

void protectSources(const Project& project, std::span<const TableVersion> versions, Output& output)
{
    for (const TableInfo& table : project.tables()) {
        for (const TableInfo& version : project.versions(table.name)) {
            if (std::ranges::find(versions, version.version) != versions.end()) {
                output.inputs.push_back(version.origin.location);
                protectSources(project, version.origin.madeFrom, output);
            }
        }
    }
    std::erase(output.inputs, "");
}

void writeSet(std::span<const OutputPart> parts, const Output& output, Progress& progress)
{
    if (output.path.empty() || output.path == "-") {
        throw Error("This export is several files, so it needs a file name.");
    }
    const bool replacesSet = std::filesystem::exists(pathOf(output.path));
    for (const OutputPart& part : parts) {
        const Output file = outputOf(part, output);
        checkOutput(file);
        if (!replacesSet && std::filesystem::exists(pathOf(file.path))) {
            throw Error(fmt::format("This export would also replace {}. Choose another name.", file.path));
        }
    }
    for (const OutputPart& part : parts) {
        writeTable(part.rows, outputOf(part, output), progress);
    }
}

} // namespace onefold
