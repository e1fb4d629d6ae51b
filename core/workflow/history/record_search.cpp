#include "core/workflow/history/record_search.h"

#include "core/base/names.h"
#include "core/table/table_of_rows.h"
#include "core/text/normalize.h"
#include "core/workflow/tables/row_view.h"

#include <fmt/core.h>

#include <set>

namespace onefold {
namespace {

constexpr std::size_t mostRecordsATable = 200;

using IdSet = std::set<std::string, std::less<>>;

std::string summaryOf(const MatchTables& tables, Row record)
{
    const Table& table = tables.tableOf(record);
    std::string text;
    for (std::size_t column = 0; column < table.columnCount(); ++column) {
        if (const std::string_view cell = table.cell(tables.rowOf(record), column); !isBlank(cell)) {
            text.append(text.empty() ? "" : " · ").append(cell);
        }
    }
    return text;
}

/// By table, the ids of the records that the query finds in any version of it.
std::map<std::int64_t, IdSet> idsFound(const Project& project, std::span<const RecordedRun> runs,
                                       std::string_view query, Progress& progress)
{
    std::map<std::int64_t, IdSet> byId;
    std::map<std::int64_t, IdSet> byWords;
    std::set<std::pair<TableVersion, std::string>> searched;
    for (const RecordedRun& run : runs) {
        for (const TableInfo& info : run.recipe.inputs()) {
            if (!searched.emplace(info.version, info.idColumn).second) {
                continue;
            }
            const Table rows = project.loadRows(info.version, progress);
            const Column ids = idsOfRun({.tables = {info}}, {rows});
            if (IdLookup(std::make_shared<const Column>(ids)).find(query) != noRow) {
                byId[info.id].emplace(query);
            }
            for (const Row row : viewRows(rows, {std::string(query)}, progress)) {
                if (byWords[info.id].size() >= mostRecordsATable) {
                    progress.notice(fmt::format("Only the first {} records found are listed. Add a word to narrow the "
                                                "search.",
                                                mostRecordsATable));
                    break;
                }
                byWords[info.id].emplace(ids[row]);
            }
        }
    }
    return byId.empty() ? byWords : byId;
}

std::vector<Row> recordsWithIds(const RunRecipe& recipe, const Column& ids, const std::map<std::int64_t, IdSet>& wanted)
{
    std::vector<Row> records;
    Row first = 0;
    for (const TableInfo& info : recipe.inputs()) {
        const auto found = wanted.find(info.id);
        for (Row record = first; found != wanted.end() && record < first + info.rowCount; ++record) {
            if (found->second.contains(ids[record])) {
                records.push_back(record);
            }
        }
        first += static_cast<Row>(info.rowCount);
    }
    return records;
}

std::vector<Row> recordsOfGroup(const RunOutcome& outcome, std::string_view name)
{
    std::vector<Row> records;
    if (const auto group = std::ranges::find(outcome, name, &RunGroup::name); group != outcome.end()) {
        std::ranges::transform(group->members, std::back_inserter(records), &RunMember::record);
    }
    return records;
}

/// For each of `records`, its fate in words and the name of its group.
std::map<Row, std::pair<std::string, std::string>> fatesOf(std::span<const Row> records, const RunOutcome& outcome,
                                                           const Column& ids)
{
    std::map<Row, std::pair<std::string, std::string>> fates;
    for (const Row record : records) {
        fates[record].first = nameOf(Fate::Kept);
    }
    for (const RunGroup& group : outcome) {
        for (const RunMember& member : group.members) {
            if (const auto found = fates.find(member.record); found != fates.end()) {
                found->second = {fateInWords(group, member, ids), group.name};
            }
        }
    }
    return fates;
}

} // namespace

Column idsOfRun(const RunRecipe& recipe, const MatchTables& tables)
{
    return visibleIdsOfRecords(DecisionLog(recipe.scope(), tables).names());
}

std::string fateInWords(const RunGroup& group, const RunMember& member, const Column& ids)
{
    const RunMember& first = group.members.front();
    if (member.fate == Fate::Merged) {
        return fmt::format("merged into {}", ids[first.record]);
    }
    if (member.record == first.record && group.members.back().fate == Fate::Merged) {
        return fmt::format("kept, absorbing {}", counted(group.members.size() - 1, "record"));
    }
    return std::string(nameOf(member.fate));
}

Occurrences findInRuns(const Project& project, std::span<const RecordedRun> runs, std::string_view query,
                       Progress& progress)
{
    query = trimmed(query);
    const bool isGroup = query.size() > 1 && query.starts_with('#');
    const auto wanted = isGroup ? std::map<std::int64_t, IdSet>() : idsFound(project, runs, query, progress);
    Occurrences occurrences;
    TableOfRows table({"run", "time", "id", "outcome", "record", "group"});
    MatchTables tables; // Held from one run to the next, which often has the same versions.
    for (const RecordedRun& run : isGroup || !wanted.empty() ? runs : runs.first(0)) {
        if (run.recipe.form == RunRecipe::Form::RowsInView) {
            continue; // It keeps its filters, and not what became of each record.
        }
        tables = loadTables(project, run.recipe.tables, progress);
        const Column ids = idsOfRun(run.recipe, tables);
        std::vector<Row> records = recordsWithIds(run.recipe, ids, wanted);
        if (!isGroup && records.empty()) {
            continue;
        }
        const RunOutcome outcome = loadOutcome(project, run, progress);
        if (isGroup) {
            records = recordsOfGroup(outcome, query.substr(1));
        }
        for (const auto& [record, fate] : fatesOf(records, outcome, ids)) {
            occurrences.found.push_back({run.number, record});
            table.add({std::to_string(run.number), run.time, ids[record], fate.first, summaryOf(tables, record),
                       fate.second});
        }
    }
    occurrences.table = table.take();
    return occurrences;
}

} // namespace onefold
