#pragma once

#include "core/base/progress.h"
#include "core/io/write_options.h"
#include "core/table/table.h"

namespace onefold {

/// Where a result goes. A file appears whole or not at all.
struct Output {
    std::string path; ///< Standard output if empty or `-`. A name that ends in .xlsx gives a workbook.
    WriteOptions options;
    std::vector<std::string> inputs; ///< The locations that the result was made from, which are never overwritten.
};

void writeTable(const Table& table, const Output& output, Progress& progress);
void writeBytes(std::string_view bytes, const Output& output);

class OutputFile;

/// The first half of writeTable: the file is written, but is not in its place yet.
std::unique_ptr<OutputFile> draftTable(const Table& table, const Output& output, Progress& progress);

/// Writes rows as `produce` makes them: each table that it passes to its argument follows the one before.
using TableConsumer = std::function<void(const Table&)>;
void streamTable(const Output& output, Progress& progress, const std::function<void(const TableConsumer&)>& produce);

/// Throws if the output would replace an input or a project, so that a long run can fail before it starts.
void checkOutput(const Output& output);

/// Whether writing to one would replace the other.
bool isSameOutput(const std::string& path, const std::string& otherPath);

/// The CSV text that writeTable would write, for the clipboard.
std::string tableAsText(const Table& table, const WriteOptions& options);

} // namespace onefold
