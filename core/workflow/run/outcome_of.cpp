#include "core/workflow/run/outcome_of.h"

#include "core/text/column_names.h"

#include <numeric>

namespace onefold {

namespace {

RunMember memberOf(const Run& run, Row row, Fate fate)
{
    const bool isDuplicate = run.isMatched() && run.result.lines[row].type == RecordType::Duplicate;
    return {run.recordOf(row), fate, isDuplicate ? std::optional(run.result.lines[row].roundedScore()) : std::nullopt};
}

/// `kept` are rows of the result. A record in no group gets one only if it has changed.
void addWrittenValues(RunOutcome& outcome, std::vector<Row> groupOfRow, const Run& run, const Table& before,
                      const ConsolidationRun& consolidated, std::span<const Row> kept, Progress& progress)
{
    const Table& after = consolidated.result();
    const Table& columns = consolidated.consolidator().table();
    for (std::size_t column = run.matchColumnCount(); column < columns.columnCount(); ++column) {
        progress.throwIfCancelled();
        const std::string& name = columns.names()[column];
        const std::optional<std::size_t> own = findColumn(before, name);
        const Column& cells = after.column(after.columnCount() - columns.columnCount() + column);
        for (const Row row : kept) {
            const Row source = consolidated.sourceOf(row);
            if (cells[row] == (own ? before.cell(source, *own) : "")) {
                continue;
            }
            if (groupOfRow[source] == noRow) {
                groupOfRow[source] = static_cast<Row>(outcome.size());
                outcome.push_back({.members = {{run.recordOf(source)}}});
            }
            outcome[groupOfRow[source]].values.push_back({run.recordOf(source), name, std::string(cells[row])});
        }
    }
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

RunOutcome outcomeOfConsolidation(const Run& run, const ConsolidationRun& consolidated, bool mastersOnly,
                                  Progress& progress)
{
    const ConsolidationMode mode =
        mastersOnly ? ConsolidationMode::BestOfBreed : consolidated.consolidator().settings().mode;
    std::vector<Row> kept = consolidated.survivorRows();
    if (mode != ConsolidationMode::BestOfBreed) {
        kept.resize(consolidated.result().rowCount());
        std::iota(kept.begin(), kept.end(), Row{0});
    }
    std::vector<Fate> fates(run.rows.rowCount(), mode == ConsolidationMode::Filter ? Fate::Removed : Fate::Merged);
    std::ranges::for_each(kept, [&](Row row) { fates[consolidated.sourceOf(row)] = Fate::Kept; });

    RunOutcome outcome;
    std::vector<Row> groupOfRow(fates.size(), noRow);
    for (const RecordGroup& group : consolidated.groups().list) {
        std::vector<Row> rows = group.rows;
        std::ranges::sort(rows, {}, [&](Row row) { return std::pair(fates[row], row); });
        RunGroup& recorded = outcome.emplace_back(RunGroup{group.name});
        for (const Row row : rows) {
            groupOfRow[row] = static_cast<Row>(outcome.size() - 1);
            recorded.members.push_back(memberOf(run, row, fates[row]));
        }
    }
    const Table before =
        mastersOnly && run.job.writeCleaned ? resultTable(run.result, run.originals, progress) : run.rows;
    addWrittenValues(outcome, std::move(groupOfRow), run, before, consolidated, kept, progress);
    return outcome;
}

} // namespace onefold
