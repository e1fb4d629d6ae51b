#include "core/workflow/files/output.h"

#include "core/base/error.h"
#include "core/base/names.h"
#include "core/io/batch_collector.h"
#include "core/io/csv/writer.h"
#include "core/io/odbc/table_draft.h"
#include "core/io/output_file.h"
#include "core/io/paths.h"
#include "core/io/table_columns.h"
#include "core/io/xlsx/writer.h"
#include "core/workflow/files/location.h"

#include <fmt/core.h>

namespace onefold {
namespace {

void writeCsv(OutputFile& file, const Output& output, Progress& progress,
              const std::function<void(const TableConsumer&)>& produce)
{
    WriteOptions options = output.options;
    if (options.delimiter == ',' && hasExtension(output.path, ".tsv")) {
        options.delimiter = '\t';
    }
    CsvWriter writer(options, [&](std::string_view text) { file.write(text); });
    produce([&](const Table& table) { writer.write(withOnlyColumns(table, options.columns), progress); });
    if (writer.guardedCount() > 0) {
        progress.notice(fmt::format("Put an apostrophe before {} that a spreadsheet would run as a formula. Reading "
                                    "the file takes it off again; --exact turns this off.",
                                    counted(writer.guardedCount(), "cell")));
    }
}

} // namespace

void checkOutput(const Output& output)
{
    if (const auto address = DatabaseAddress::of(output.path)) {
        return address->refusePassword();
    }
    if (output.path.empty() || output.path == "-") {
        return;
    }
    namespace fs = std::filesystem;
    std::error_code ignored;
    const fs::path target = pathOf(output.path);
    if (Location(output.path).isProject() || hasExtension(pathText(resolvedPath(target)), projectExtension)) {
        throw Error(fmt::format("{} is the name of a project. Choose another name for the output.", output.path));
    }
    for (const std::string& input : output.inputs) {
        const fs::path source = pathOf(input == "-" ? "/dev/stdin" : Location(input).file);
        if (fs::is_regular_file(target, ignored) && fs::equivalent(source, target, ignored)) {
            throw Error(fmt::format("{} is an input, and is never overwritten. Choose another name.", output.path));
        }
    }
}

bool isSameOutput(const std::string& path, const std::string& otherPath)
{
    if (DatabaseAddress::of(path) || DatabaseAddress::of(otherPath)) {
        return path == otherPath;
    }
    const auto placeOf = [](const std::string& text) { return pathOf(text.empty() ? "-" : text); };
    return isSamePlace(placeOf(path), placeOf(otherPath)) && !std::filesystem::is_character_file(placeOf(path));
}

void writeTable(const Table& table, const Output& output, Progress& progress)
{
    if (const auto address = DatabaseAddress::of(output.path)) {
        TableDrafts drafts(progress);
        drafts.add(*address, withOnlyColumns(table, output.options.columns));
        return drafts.commit();
    }
    draftTable(table, output, progress)->commit();
}

std::unique_ptr<OutputFile> draftTable(const Table& table, const Output& output, Progress& progress)
{
    progress.begin("Writing", table.rowCount());
    checkOutput(output);
    auto file = std::make_unique<OutputFile>(output.path);
    if (hasExtension(output.path, ".xlsx")) {
        writeWorkbook(withOnlyColumns(table, output.options.columns), *file, progress);
    } else {
        writeCsv(*file, output, progress, [&](const TableConsumer& write) { write(table); });
    }
    return file;
}

void writeBytes(std::string_view bytes, const Output& output)
{
    if (DatabaseAddress::of(output.path)) {
        throw Error("This result is no table, so it cannot go to a database. Name a file.");
    }
    checkOutput(output);
    OutputFile file(output.path);
    file.write(bytes);
    file.commit();
}

void streamTable(const Output& output, Progress& progress, const std::function<void(const TableConsumer&)>& produce)
{
    if (hasExtension(output.path, ".xlsx") || DatabaseAddress::of(output.path)) {
        BatchCollector collector;
        produce([&](const Table& table) { collector.add(table, 0); });
        return writeTable(collector.take(), output, progress);
    }
    checkOutput(output);
    OutputFile file(output.path);
    writeCsv(file, output, progress, produce);
    file.commit();
}

std::string tableAsText(const Table& table, const WriteOptions& options)
{
    std::string text;
    Progress progress;
    CsvWriter(options, [&](std::string_view part) {
        text += part;
    }).write(withOnlyColumns(table, options.columns), progress);
    return text;
}

} // namespace onefold
