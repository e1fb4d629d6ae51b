#include "core/workflow/history/dropped.h"

#include "core/table/table_of_rows.h"
#include "core/text/column_names.h"
#include "core/text/normalize.h"
#include "core/workflow/history/record_search.h"

namespace onefold {

Table droppedBy(const Project& project, const RecordedRun& run, Progress& progress)
{
    const MatchTables tables = loadTables(project, run.recipe.tables, progress);
    const Column ids = idsOfRun(run.recipe, tables);
    const auto cell = [&](Row record, const std::string& name) {
        const std::optional<std::size_t> column = findColumn(tables.tableOf(record), name);
        return column ? tables.tableOf(record).cell(tables.rowOf(record), *column) : std::string_view();
    };
    TableOfRows rows({droppedColumns.begin(), droppedColumns.end()});
    for (const RunGroup& group : loadOutcome(project, run, progress)) {
        progress.throwIfCancelled();
        const Row master = group.members.front().record;
        for (const auto& [record, column, loss] : group.dropped) {
            const auto written = std::ranges::find_if(group.values, [&, &name = column](const WrittenValue& value) {
                return value.record == master && value.column == name;
            });
            rows.add({group.name, ids[master], ids[record], column, trimmed(cell(record, column)),
                      written != group.values.end() ? written->text : cell(master, column), nameOf(loss)});
        }
    }
    return rows.take();
}

} // namespace onefold
