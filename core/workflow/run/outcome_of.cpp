#include "core/workflow/run/outcome_of.h"

#include "core/base/parallel.h"
#include "core/text/column_names.h"

#include <numeric>

namespace onefold {

namespace {

RunMember memberOf(const Run& run, Row row, Fate fate)
{
    const bool isDuplicate = run.isMatched() && run.result.lines[row].type == RecordType::Duplicate;
    return {run.recordOf(row), fate, isDuplicate ? std::optional(run.result.lines[row].roundedScore()) : std::nullopt};
}

/// The cells of a column of the result that differ from `before`, which is null if it has no such column.
ChangedCells changesSince(const Column* before, const ConsolidationRun& consolidated, std::size_t column)
{
    if (before == &consolidated.consolidator().table().column(column)) {
        return consolidated.changes(column);
    }
    const SharedColumn after = consolidated.resultColumn(column);
    ChangedCells changes;
    for (Row row = 0; row < after->size(); ++row) {
        if ((*after)[row] != (before != nullptr ? (*before)[consolidated.sourceOf(row)] : "")) {
            changes.rows.push_back(row);
            changes.texts.append((*after)[row]);
        }
    }
    return changes;
}

/// `isKept` goes by the rows of the result. A record in no group gets one only if it has changed.
void addWrittenValues(RunOutcome& outcome, std::vector<Row> groupOfRow, const Run& run, const Table& before,
                      const ConsolidationRun& consolidated, const std::vector<bool>& isKept, Progress& progress)
{
    const Table& columns = consolidated.consolidator().table();
    for (std::size_t column = run.matchColumnCount(); column < columns.columnCount(); ++column) {
        progress.throwIfCancelled();
        const std::string& name = columns.names()[column];
        const std::optional<std::size_t> own = findColumn(before, name);
        const ChangedCells changes = changesSince(own ? &before.column(*own) : nullptr, consolidated, column);
        for (std::size_t at = 0; at < changes.rows.size(); ++at) {
            if (!isKept[changes.rows[at]]) {
                continue;
            }
            const Row source = consolidated.sourceOf(changes.rows[at]);
            if (groupOfRow[source] == noRow) {
                groupOfRow[source] = static_cast<Row>(outcome.size());
                outcome.push_back({.members = {{run.recordOf(source)}}});
            }
            outcome[groupOfRow[source]].values.push_back({run.recordOf(source), name, std::string(changes.texts[at])});
        }
    }
}

/// The columns of `run.rows` with the values of `source`.
Table rowsBefore(const Run& run, const MatchTables& source, Progress& progress)
{
    if (source.isLink()) {
        return resultTable(run.result, source, progress);
    }
    Table matchColumns;
    for (std::size_t column = 0; column < run.matchColumnCount(); ++column) {
        matchColumns.addColumn(run.rows.names()[column], run.rows, column);
    }
    return withAddedColumns(std::move(matchColumns), source.suspects, progress);
}

} // namespace

RunOutcome outcomeOfMatch(const Run& run)
{
    const Column& numbers = run.rows.column(requireColumn(run.rows, collectionColumn));
    const RowGroups collections = run.result.collections();
    RunOutcome outcome(collections.size() - 1);
    for (std::size_t at = 0; at < outcome.size(); ++at) {
        outcome[at].name = numbers[collections[at + 1].front()];
        for (const Row line : collections[at + 1]) {
            outcome[at].members.push_back(memberOf(run, line, outcome[at].members.empty() ? Fate::Kept : Fate::Merged));
        }
    }
    return outcome;
}

RunOutcome outcomeOfConsolidation(const Run& run, const ConsolidationRun& consolidated, const MatchTables* source,
                                  Progress& progress)
{
    const ConsolidationMode mode =
        source != nullptr ? ConsolidationMode::BestOfBreed : consolidated.consolidator().settings().mode;
    std::vector<Row> kept = consolidated.survivorRows();
    if (mode != ConsolidationMode::BestOfBreed) {
        kept.resize(consolidated.resultRowCount());
        std::iota(kept.begin(), kept.end(), Row{0});
    }
    std::vector<Fate> fates(run.rows.rowCount(), mode == ConsolidationMode::Filter ? Fate::Removed : Fate::Merged);
    std::vector<bool> isKept(consolidated.resultRowCount());
    for (const Row row : kept) {
        fates[consolidated.sourceOf(row)] = Fate::Kept;
        isKept[row] = true;
    }

    const std::vector<RecordGroup>& groups = consolidated.groups().list;
    std::vector<std::uint32_t> droppedCounts(groups.size());
    std::ranges::for_each(consolidated.dropped(), [&](const DroppedValue& value) { ++droppedCounts[value.group]; });
    RunOutcome outcome(groups.size());
    std::vector<Row> groupOfRow(fates.size(), noRow);
    parallelRanges(groups.size(), 4096, [&](std::size_t begin, std::size_t end) {
        progress.throwIfCancelled();
        std::vector<Row> rows;
        for (std::size_t group = begin; group < end; ++group) {
            rows = groups[group].rows;
            std::ranges::sort(rows, {}, [&](Row row) { return std::pair(fates[row], row); });
            outcome[group].name = groups[group].name;
            outcome[group].members.reserve(rows.size());
            outcome[group].dropped.reserve(droppedCounts[group]);
            for (const Row row : rows) {
                groupOfRow[row] = static_cast<Row>(group);
                outcome[group].members.push_back(memberOf(run, row, fates[row]));
            }
        }
    });
    for (const DroppedValue& value : consolidated.dropped()) {
        outcome[value.group].dropped.push_back(
            {run.recordOf(value.row), consolidated.consolidator().table().names()[value.column], value.loss});
    }
    const Table before = source != nullptr ? rowsBefore(run, *source, progress) : run.rows;
    addWrittenValues(outcome, std::move(groupOfRow), run, before, consolidated, isKept, progress);
    return outcome;
}

} // namespace onefold
