#include "app/cli/io_options.h"
#include "core/fields/fields.h"

namespace onefold::cli {
namespace {

Command fieldsCommand()
{
    struct Settings {
        IoOptions io;
        std::string input;
        bool withGroups = false;
    };
    const auto settings = std::make_shared<Settings>();
    return {"fields", "Lists the kind of each column: given name, street, phone and so on",
            settings->io.withCommon({{"INPUT", &settings->input, "A file, - or PROJECT.onefold:TABLE", true},
                                     {"--groups", &settings->withGroups,
                                      "Also number the names and addresses that the columns are parts of"}}),
            [settings](Progress& progress) {
                Column columns;
                Column kinds;
                Column groups;
                for (const Field& field : fieldsOf(settings->io.read(settings->input, progress))) {
                    columns.append(field.column);
                    kinds.append(kindName(field.kind));
                    groups.append(std::to_string(field.group + 1));
                }
                Table table;
                table.addColumn("column", std::move(columns));
                table.addColumn("kind", std::move(kinds));
                if (settings->withGroups) {
                    table.addColumn("group", std::move(groups));
                }
                settings->io.write(table, progress);
            }};
}

} // namespace

std::vector<Command> fieldCommands()
{
    return {fieldsCommand()};
}

} // namespace onefold::cli
