#include "app/cli/combine_command.h"

#include "app/cli/io_options.h"
#include "core/workflow/combine/combine.h"

#include <fmt/core.h>

namespace onefold::cli {
namespace {

struct Settings {
    IoOptions io;
    std::vector<std::string> inputs;
    std::string mapping;
    std::string savedMapping;
    std::vector<std::string> idColumns;
};

/// A guess that joins columns of different names is always shown.
void reportPairing(const Combination& combination, Progress& progress)
{
    for (const Combination::Target& column : combination.columns) {
        for (std::size_t source = 0; source < column.from.size(); ++source) {
            std::string names;
            for (const std::string& name : column.from[source]) {
                names += fmt::format(R"({}"{}")", names.empty() ? "" : " + ", name);
            }
            if (!names.empty() && column.from[source] != Combination::Origin{column.name}) {
                progress.notice(
                    fmt::format(R"({}: {} goes under "{}".)", combination.sources[source].name, names, column.name));
            }
        }
    }
}

Combination propose(const Settings& settings, std::span<const Table> tables, Progress& progress)
{
    if (settings.idColumns.size() > 1 && settings.idColumns.size() != tables.size()) {
        throw UsageError("Give --id once, or once for each input.");
    }
    Combination combination;
    for (std::size_t index = 0; index < tables.size(); ++index) {
        const std::string id = settings.idColumns.empty() ? "" : settings.idColumns[index % settings.idColumns.size()];
        addSource(combination, {tableNameOfLocation(settings.inputs[index]), id}, tables.first(index + 1), progress);
    }
    reportPairing(combination, progress);
    return combination;
}

void run(Settings& settings, Progress& progress)
{
    if (!settings.mapping.empty() && !settings.idColumns.empty()) {
        throw UsageError("A mapping names its own id columns; leave out --id.");
    }
    if (!settings.savedMapping.empty() && isSameOutput(settings.savedMapping, settings.io.output().path)) {
        throw UsageError("The mapping needs a file of its own.");
    }
    std::vector<Table> tables;
    for (const std::string& input : settings.inputs) {
        tables.push_back(settings.io.read(input, progress));
    }
    const Combination combination = settings.mapping.empty()
                                        ? propose(settings, tables, progress)
                                        : combinationFromJson(settings.io.readText(settings.mapping));
    const Table combined = combine(tables, combination, progress);
    if (!settings.savedMapping.empty()) {
        writeBytes(combinationToJson(combination), settings.io.outputTo(settings.savedMapping));
    }
    settings.io.write(combined, progress);
}

} // namespace

Command combineCommand()
{
    const auto settings = std::make_shared<Settings>();
    return {"combine", "Puts several lists below each other, pairing their columns and noting each row's source",
            settings->io.withCommon(
                {{"INPUT", &settings->inputs, "The lists", true},
                 {"--mapping", &settings->mapping, "Pair columns as this JSON file says (default: proposed)"},
                 {"--save-mapping", &settings->savedMapping, "Write the pairing to this file, to edit and reuse"},
                 {"--id", &settings->idColumns, "The id column: once for all inputs, or once for each"}}),
            [settings](Progress& progress) { run(*settings, progress); }};
}

} // namespace onefold::cli
