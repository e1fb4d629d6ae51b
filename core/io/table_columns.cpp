#include "core/io/table_columns.h"

#include "core/base/names.h"
#include "core/text/column_names.h"
#include "core/text/normalize.h"

#include <fmt/core.h>

#include <numeric>
#include <unordered_map>
#include <utility>

namespace onefold {

std::vector<std::string> columnNames(std::span<const std::string> headings, const std::string& source,
                                     ReadReport& report, Progress& progress)
{
    checkColumnCount(headings.size(), source);
    struct Use {
        bool isTaken = false;
        int lastSuffix = 1;
    };
    // Every heading is entered first, so that a made-up name never takes that of a later column.
    std::unordered_map<std::string, Use> uses;
    for (const std::string& heading : headings) {
        uses[normalized(heading)];
    }
    std::vector<std::string> names;
    for (const std::string& heading : headings) {
        const bool isMissing = isBlank(heading);
        const std::string stem = isMissing ? fmt::format("column_{}", names.size() + 1) : heading;
        std::string name = stem;
        const bool isSpokenFor = isMissing && uses.contains(normalized(stem));
        if (Use& use = uses[normalized(stem)]; isSpokenFor || std::exchange(use.isTaken, true)) {
            do {
                name = fmt::format("{}_{}", stem, ++use.lastSuffix);
            } while (!uses.emplace(normalized(name), Use{true}).second);
        }
        if (isMissing) {
            report.unnamedColumns.push_back(name);
        } else if (name != stem) {
            progress.notice(fmt::format(R"({}: The header "{}" is repeated, so column {} is named "{}".)", source,
                                        heading, names.size() + 1, name));
        }
        names.push_back(std::move(name));
    }
    return names;
}

void checkColumnCount(std::size_t count, const std::string& source)
{
    if (count > mostColumns) {
        throw Error(fmt::format("{}: The table has {}, and the limit is {}.", source, counted(count, "column"),
                                counted(mostColumns, "column")));
    }
}

Table emptyTable(std::span<const std::string> columns)
{
    Table table;
    for (const std::string& name : columns) {
        table.addColumn(name, Column());
    }
    return table;
}

std::vector<std::size_t> wantedColumns(std::span<const std::string> names, std::span<const std::string> wanted)
{
    std::vector<std::size_t> indexes;
    const Table header = emptyTable(names);
    for (const std::string& name : wanted) {
        if (const std::size_t index = requireColumn(header, name); std::ranges::count(indexes, index) == 0) {
            indexes.push_back(index);
        }
    }
    if (wanted.empty()) {
        indexes.resize(names.size());
        std::iota(indexes.begin(), indexes.end(), 0);
    }
    return indexes;
}

Table withOnlyColumns(const Table& table, std::span<const std::string> wanted)
{
    Table chosen;
    for (const std::size_t index : wantedColumns(table.names(), wanted)) {
        chosen.addColumn(table.names()[index], table, index);
    }
    return chosen;
}

} // namespace onefold
