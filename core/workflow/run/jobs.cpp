#include "core/workflow/run/jobs.h"

#include "core/base/names.h"
#include "core/rules/hive_script.h"
#include "core/text/column_names.h"
#include "core/workflow/files/location.h"

#include <fmt/core.h>

namespace onefold {

Job parseJob(std::string_view text, const std::string& fileName)
{
    try {
        return isHiveScript(text) ? jobFromHiveScript(text) : jobFromJson(text);
    } catch (const Error& error) {
        std::vector<Problem> problems = error.problems();
        for (Problem& problem : problems) {
            problem.where = problem.where.empty() ? fileName : fileName + ": " + problem.where;
        }
        throw Error(std::move(problems));
    }
}

InputTable readJobInput(const Job& job, std::size_t index, Input input, Progress& progress)
{
    if (index >= job.headers.size() || job.headers[index].empty() || Location(input.location).isProject()) {
        return readInput(input, progress);
    }
    // Standard input can be read only once.
    if (input.location == "-") {
        input.text = readBytes(input.location);
    }
    const std::vector<std::string>& header = job.headers[index];
    const Table start = previewInput(input, 1).rows;
    if (input.options.headerRows > 0U ||
        std::ranges::all_of(header, [&](const auto& name) { return findColumn(start, name).has_value(); })) {
        return readInput(input, progress);
    }
    input.options.headerRows = 0;
    InputTable read = readInput(input, progress);
    const Table& unnamed = read.rows;
    if (unnamed.columnCount() != header.size()) {
        throw Error(fmt::format("{} has {}, and its first line does not name the job's {}.", input.location,
                                counted(unnamed.columnCount(), "column"), counted(header.size(), "column")));
    }
    Table named;
    for (std::size_t column = 0; column < header.size(); ++column) {
        named.addColumn(header[column], unnamed.sharedColumn(column));
    }
    return {std::move(named), std::move(read.report)};
}

} // namespace onefold
