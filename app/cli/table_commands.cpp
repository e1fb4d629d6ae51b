#include "app/cli/combine_command.h"
#include "app/cli/io_options.h"
#include "core/base/names.h"
#include "core/io/paths.h"
#include "core/io/table_columns.h"
#include "core/rules/cleaning_json.h"
#include "core/store/empty_project.h"
#include "core/store/record_identity.h"
#include "core/workflow/tables/profile.h"
#include "core/workflow/tables/project.h"

#include <fmt/core.h>

namespace onefold::cli {
namespace {

struct ImportSettings {
    IoOptions io;
    std::string input;
    std::string project;
    std::string table;
    std::string idColumn;
    bool hasNoId = false;
    bool append = false;
    bool replace = false;
};

TableInfo importInput(ImportSettings& settings, Progress& progress)
{
    const Input input = settings.io.input(settings.input);
    const std::string name = settings.table.empty() ? tableNameOfLocation(settings.input) : settings.table;
    // The rejects are written before the commit, so that a command that fails has changed nothing.
    const auto save = [&](Project& project, const std::function<TableInfo()>& change) {
        TableInfo info;
        project.transaction([&] {
            const std::size_t earlier = settings.append ? project.table(name).rejectedCount : 0;
            info = change();
            if (!settings.idColumn.empty() || settings.hasNoId) {
                info = project.setIdColumn(name, settings.idColumn, progress);
            }
            const std::vector<RejectedRow> rejected = project.rejectedRows(info.version);
            settings.io.addRejects(settings.input, std::span(rejected).subspan(earlier));
            settings.io.writeRejects(progress);
        });
        return info;
    };
    if (settings.append || settings.replace) {
        Project project(settings.project);
        return save(project,
                    [&] { return (settings.append ? appendToTable : replaceTable)(project, name, input, progress); });
    }
    const TableContent content = readForImport(input, progress);
    settings.io.addColumnsOf(content.rows);
    settings.io.checkStatedColumns();
    if (!settings.idColumn.empty()) {
        checkIdColumn(content.rows, settings.idColumn);
    }
    const bool isNew = !std::filesystem::exists(pathOf(settings.project));
    try {
        Project project(settings.project, Project::Mode::OpenOrCreate);
        return save(project, [&] { return addTable(project, name, content, progress); });
    } catch (...) {
        if (isNew) {
            removeProjectIfEmpty(settings.project);
        }
        throw;
    }
}

Command importCommand()
{
    const auto settings = std::make_shared<ImportSettings>();
    return {"import", "Stores a table in a project, which is created if needed",
            settings->io.withReading(
                {{"INPUT", &settings->input, "A CSV, TSV, Excel or SQLite file, odbc:SOURCE:TABLE, or -", true},
                 {"--project", &settings->project, "The project file, NAME.onefold", true},
                 {"--table", &settings->table, "The table's name (default: the input's)"},
                 {"--id", &settings->idColumn, "The column that identifies each record (default: found)"},
                 {"--no-id", &settings->hasNoId, "Tell the records apart by all their values, not by an id column"},
                 {"--append", &settings->append, "Add the rows to that table, pairing columns by name"},
                 {"--replace", &settings->replace, "Make the input the table's newest version"}}),
            [settings](Progress& progress) {
                if (settings->append && settings->replace) {
                    throw UsageError("Give either --append or --replace.");
                }
                const TableInfo info = importInput(*settings, progress);
                progress.notice(fmt::format("{}:{} has {} and {}.", settings->project, info.name,
                                            counted(info.rowCount, "row"), counted(info.columns.size(), "column")));
            }};
}

/// For the commands that look at one table.
struct TableSettings {
    IoOptions io;
    std::string input;
    std::vector<std::string> columns;
    std::string cleaning;

    std::vector<Argument> arguments()
    {
        return io.withCommon({{"INPUT", &input, "A file, - or PROJECT.onefold:TABLE", true},
                              {"--column", &columns, "Only this column; repeat for more (default: all)"},
                              {"--clean", &cleaning, "Apply the cleaning steps in this JSON file first"}});
    }

    Table read(Progress& progress)
    {
        if (cleaning.empty()) {
            return io.read(input, progress, columns);
        }
        const CleaningSteps steps = cleaningFromJson(io.readText(cleaning));
        return withOnlyColumns(cleaned(io.read(input, progress), steps, progress), columns);
    }
};

Command exportCommand()
{
    const auto settings = std::make_shared<TableSettings>();
    return {"export", "Writes a table as it is read", settings->arguments(),
            [settings](Progress& progress) { settings->io.write(settings->read(progress), progress); }};
}

Command profileCommand()
{
    const auto settings = std::make_shared<TableSettings>();
    const auto listsInvalid = std::make_shared<bool>(false);
    std::vector<Argument> arguments = settings->arguments();
    arguments.push_back(
        {"--invalid", listsInvalid.get(), "List the cells that cannot be what their column's kind says"});
    return {"profile", "Counts each column's blanks, distinct and invalid values, lengths, patterns and top values",
            std::move(arguments), [settings, listsInvalid](Progress& progress) {
                const Table table = settings->read(progress);
                settings->io.write(*listsInvalid ? invalidCells(table, progress)
                                                 : profileTable(profileColumns(table, progress)),
                                   progress);
            }};
}

} // namespace

std::vector<Command> tableCommands()
{
    return {importCommand(), exportCommand(), profileCommand(), combineCommand()};
}

} // namespace onefold::cli
