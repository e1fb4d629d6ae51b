#include "core/workflow/run/consolidation.h"

#include "core/consolidate/choices.h"
#include "core/text/column_names.h"
#include "core/text/normalize.h"
#include "core/workflow/review/decisions.h"

#include <unordered_set>

namespace onefold {
namespace {

std::vector<Row> rowsOfFirstGroups(const Column& names)
{
    constexpr std::size_t groupCount = 200;
    std::unordered_set<std::string_view> groups;
    std::vector<Row> rows;
    for (Row row = 0; row < names.size(); ++row) {
        const std::string_view name = trimmed(names[row]);
        if (groups.size() < groupCount && name != "0" && !isBlank(name)) {
            groups.insert(name);
        }
        if (name != "0" && groups.contains(name)) {
            rows.push_back(row);
        }
    }
    return rows;
}

Run partOf(const Run& run, std::span<const Row> rows, Progress& progress)
{
    if (!run.isMatched()) {
        return runMatch({{}, {}, {run.rows.gathered(rows)}}, progress);
    }
    Run part{static_cast<const RunInput&>(run)};
    part.result.matches = run.result.matches;
    part.rows = run.rows.gathered(rows);
    std::map<std::size_t, std::uint32_t> numbers{{0, 0}};
    for (const Row row : rows) {
        Placement line = run.result.lines[row];
        line.collection = numbers.try_emplace(line.collection, numbers.size()).first->second;
        part.result.lines.push_back(line);
    }
    part.result.collectionCount = numbers.size() - 1;
    return part;
}

} // namespace

ConsolidationPreview previewConsolidation(const Run& run, const ConsolidationSettings& settings, Progress& progress)
{
    const auto consolidated = consolidate(run, settings, progress, Purpose::Preview);
    return {consolidated, consolidated->counts(progress)};
}

ConsolidationPreview previewFirstGroups(const Run& run, ConsolidationSettings settings, Progress& progress)
{
    const std::optional<std::size_t> names = findColumn(run.rows, settings.groupColumn);
    if (!names) {
        return {};
    }
    std::vector<Row> rows = rowsOfFirstGroups(run.rows.column(*names));
    settings.survivorship.fields = mergedFields(run.rows, settings);
    try {
        Progress unheard; // The whole preview gives the notices, with the right rows and counts.
        ConsolidationPreview preview = previewConsolidation(partOf(run, rows, progress), settings, unheard);
        preview.rows = std::move(rows);
        return preview;
    } catch (const AmbiguousColumn&) {
        return {};
    }
}

Table droppedTable(const Run& run, const ConsolidationRun& consolidated)
{
    Column ids;
    if (!run.tables.empty()) {
        ids = visibleIdsOfRecords(DecisionLog({run.job.decisionSet, run.tables}, run.originals).names());
    } else if (!run.isMatched() || columnOfKind(consolidated.consolidator().fields(), FieldKind::RecordId)) {
        return consolidated.droppedTable();
    }
    const Column ofRows = Column::generate(run.rows.rowCount(), [&](Row row, std::string& text) {
        text = ids.empty() ? std::to_string(run.originals.rowOf(run.recordOf(row)) + 1) : ids[run.recordOf(row)];
    });
    return consolidated.droppedTable(&ofRows);
}

} // namespace onefold
