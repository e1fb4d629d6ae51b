#pragma once

#include "core/store/project.h"
#include "core/workflow/files/output.h"

namespace onefold {

/// Adds the files that those versions were read from, directly or not, to the inputs that `output` never overwrites.
void protectSources(const Project& project, std::span<const TableVersion> versions, Output& output);

/// One of several files that belong together. It goes beside `kept.csv` as `kept_removed.csv`, for the suffix
/// `_removed`.
struct OutputPart {
    std::string_view suffix;
    Table rows;
};

/// Writes none if any would replace an input, or a file that is not of an earlier set of the same name.
void writeSet(std::span<const OutputPart> parts, const Output& output, Progress& progress);

} // namespace onefold
