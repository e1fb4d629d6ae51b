#include "core/workflow/run/reimport.h"

#include "core/fields/fields.h"
#include "core/io/table_columns.h"
#include "core/table/table_of_rows.h"
#include "core/text/column_names.h"
#include "core/workflow/review/review_memory.h"

namespace onefold {
namespace {

/// The masters of `groups`, with the values that were written to them.
Table changedMasters(const Table& rows, std::span<const RunGroup* const> groups)
{
    Buffer<Row> masters(groups.size());
    std::ranges::transform(groups, masters.begin(),
                           [](const RunGroup* group) { return group->members.front().record; });
    std::vector<std::vector<const std::string*>> written(rows.columnCount());
    for (std::size_t at = 0; at < groups.size(); ++at) {
        for (const WrittenValue& value : groups[at]->values) {
            std::vector<const std::string*>& texts = written[requireColumn(rows, value.column)];
            texts.resize(groups.size());
            texts[at] = &value.text;
        }
    }
    Table table = rows.gathered(masters);
    for (std::size_t column = 0; column < written.size(); ++column) {
        if (const std::vector<const std::string*>& texts = written[column]; !texts.empty()) {
            table.replaceColumn(column, Column::generate(texts.size(), [&](Row at, std::string& text) {
                                    text = texts[at] != nullptr ? std::string_view(*texts[at]) : table.cell(at, column);
                                }));
        }
    }
    return table;
}

} // namespace

RunRecipe reimportRecipe(const Project& project, TableInfo table, const std::string& idColumn, Job job,
                         bool confirmedOnly, Progress& progress)
{
    if (job.tableCount != 1) {
        throw Error("An export for re-import is of the duplicates within one table.");
    }
    std::string ids = idColumn.empty() ? table.idColumn : idColumn;
    ids = ids.empty() ? lastingIdColumnOf(project.loadRows(table.version, progress)) : ids;
    table.idColumn = ids.empty() ? "" : table.columns[requireColumn(emptyTable(table.columns), ids)];
    return {.form = RunRecipe::Form::Reimport,
            .tables = {std::move(table)},
            .job = std::move(job),
            .review = {.confirmedOnly = confirmedOnly},
            .heedsDoubts = true};
}

std::vector<Table> reimportFiles(const Table& rows, const std::string& idColumnName, RunOutcome& outcome)
{
    const std::size_t idColumn = requireColumn(rows, idColumnName);
    const Column& ids = rows.column(idColumn);
    const std::vector idName{rows.names()[idColumn]};
    TableOfRows retired({idName.front(), unusedName("surviving_id", idName)});
    TableOfRows cells(
        {idName.front(), unusedName("column", idName), unusedName("before", idName), unusedName("after", idName)});
    std::vector<const RunGroup*> changed;
    for (RunGroup& group : outcome) {
        const Row master = group.members.front().record;
        for (const RunMember& member : std::span(group.members).subspan(1)) {
            retired.add({ids[member.record], ids[master]});
        }
        // The source system has no place for an added column, and finds a record by its id, so no rule may change that.
        std::erase_if(group.values, [&](const WrittenValue& value) {
            return findColumn(rows, value.column).value_or(idColumn) == idColumn;
        });
        for (const WrittenValue& value : group.values) {
            cells.add({ids[master], value.column, rows.cell(master, requireColumn(rows, value.column)), value.text});
        }
        if (!group.values.empty()) {
            changed.push_back(&group);
        }
    }
    return {changedMasters(rows, changed), retired.take(), cells.take()};
}

void rememberReimport(Project& project, const Run& run, const RunOutcome& outcome, Progress& progress)
{
    const TableInfo& table = run.tables.front();
    if (const TableInfo stored = project.version(table.version); stored.idColumn != table.idColumn) {
        project.setIdColumn(stored.name, table.idColumn, progress);
    }
    const SharedColumn& ids =
        run.originals.suspects.sharedColumn(requireColumn(run.originals.suspects, table.idColumn));
    const std::vector<Row>& seniority = *run.decisions.seniority;
    std::vector<std::string> masters = formerMasters(project, table);
    if (!masters.empty()) {
        std::vector<bool> isRetired(ids->size());
        for (const RunGroup& group : outcome) {
            for (const RunMember& member : group.members) {
                isRetired[member.record] = member.fate == Fate::Merged;
            }
        }
        const IdLookup lookup(ids);
        std::erase_if(masters, [&](const std::string& id) {
            const Row row = lookup.find(id);
            return row != noRow && isRetired[row];
        });
    }
    for (const RunGroup& group : outcome) {
        for (const RunMember& member : group.members) {
            if (member.fate != Fate::Merged && group.members.size() > 1 &&
                (seniority.empty() || seniority[member.record] == noRow)) {
                masters.emplace_back((*ids)[member.record]);
            }
        }
    }
    saveFormerMasters(project, table, masters);
}

} // namespace onefold
