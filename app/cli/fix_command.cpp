#include "app/cli/match_options.h"
#include "core/store/cell_fixes.h"
#include "core/table/table_of_rows.h"
#include "core/text/column_names.h"
#include "core/workflow/tuning/match_views.h"

namespace onefold::cli {

namespace {

struct Settings : MatchOptions {
    std::string record;
    std::vector<std::string> values;
    std::string who = currentUser();

    void fix(Project& project, TableInfo table, Progress& progress) const
    {
        const Row row = findRow(project.loadRows(table.version, progress), table.idColumn, record, progress);
        project.transaction([&] {
            for (const std::string& value : values) {
                const std::size_t sign = value.find('=');
                if (sign == std::string::npos) {
                    throw UsageError("Give each value as COLUMN=TEXT, not as \"" + value + "\".");
                }
                table = fixCell(project, table, row, value.substr(0, sign), value.substr(sign + 1), who, progress);
            }
        });
    }

    void list(const Project& project, const TableInfo& table, Progress& progress)
    {
        const Table rows = project.loadStoredRows(table.version, progress);
        TableOfRows lines({"record", "column", "text", "source", "source_changed", "who", "time"});
        for (const CellFix& fix : cellFixes(project, table, rows)) {
            const std::string id = table.idColumn.empty()
                                       ? std::to_string(fix.row + 1)
                                       : std::string(rows.cell(fix.row, requireColumn(rows, table.idColumn)));
            lines.add({id, rows.names()[fix.column], fix.text, fix.stored, fix.hasSourceChanged() ? "yes" : "no",
                       fix.who, fix.time});
        }
        io.write(lines.take(), progress);
    }
};

} // namespace

std::vector<Command> fixCommands()
{
    const auto given = std::make_shared<Settings>();
    given->inputs.resize(1);
    const auto work = [given](Progress& progress) {
        const ProjectInputs opened = given->stored({});
        if (!opened.project || given->record.empty() != given->values.empty()) {
            throw UsageError("Name PROJECT.onefold:TABLE, with both --record and --value or neither.");
        }
        given->io.input(given->inputs.front());
        const TableInfo& table = opened.scope.tables.front();
        given->values.empty() ? given->list(*opened.project, table, progress)
                              : given->fix(*opened.project, table, progress);
    };
    return {{"fix", "Fixes cells of a project's record, or lists the fixes",
             given->io.withCommon({{"INPUT", given->inputs.data(), "PROJECT.onefold:TABLE", true},
                                   {"--record", &given->record, "Its id; in a table without ids, its row from 1"},
                                   {"--value", &given->values, "COLUMN=TEXT; repeat for each column"},
                                   {"--who", &given->who, "The name for the log (default: the login name)"}}),
             work}};
}

} // namespace onefold::cli
