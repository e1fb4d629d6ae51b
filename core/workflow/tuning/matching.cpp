#include "core/workflow/tuning/matching.h"

#include "core/match/cleaned_tables.h"
#include "core/text/column_names.h"
#include "core/text/normalize.h"

namespace onefold {
Table tableWithKeys(const Table& table, std::span<const MatchKey> keys, Progress& progress)
{
    const std::vector<SharedKey> indexes = Matcher().index({table}, keys, progress);
    Table added;
    for (std::size_t index = 0; index < keys.size(); ++index) {
        const std::string name = keys[index].name.empty() ? "MatchKey" + std::to_string(index + 1) : keys[index].name;
        added.addColumn(
            unusedName(name, added.names()),
            Column::generate(table.rowCount(), [&](Row row, std::string& text) { text = indexes[index]->text(row); }));
    }
    return withAddedColumns(std::move(added), table, progress);
}

Run lookUp(const Table& record, Job job, const MatchTables& tables, const MatchTables& cleaned, LookUpIndex& index,
           Progress& progress)
{
    Table typed;
    for (const std::string& name : tables.suspects.names()) {
        const std::optional<std::size_t> own = findColumn(record, name);
        typed.addColumn(name, Column{own ? record.cell(0, *own) : ""});
    }
    // What is typed under a column that cleaning adds stands as it is.
    Table suspect = cleanedTables(job, {typed}, progress).suspects;
    for (std::size_t column = 0; column < record.columnCount(); ++column) {
        if (!findColumn(typed, record.names()[column]) && !isBlank(record.cell(0, column))) {
            suspect.replaceColumn(requireColumn(suspect, record.names()[column]), record.column(column));
        }
    }
    const MatchTables compared{suspect, cleaned.candidateTable()};
    MatchSettings& settings = std::get<MatchSettings>(job.step);
    // A look-up lists what the record may be, so its matches are no rivals and need not agree with each other.
    settings.weighRivals = false;
    for (Guard& guard : settings.guards) {
        std::erase_if(guard.columns, [&](const GuardColumn& column) {
            const std::optional<std::size_t> own = findColumn(suspect, column.column);
            return guard.type == Guard::Type::NeverMerge && own && suspect.cell(0, *own).empty();
        });
    }
    std::erase_if(settings.guards, [](const Guard& guard) { return guard.columns.empty(); });
    settings.uniqueCandidates = false;

    const LookUpIndex::Excerpt excerpt = index.excerptFor(compared, settings, progress);
    for (Guard& guard : settings.guards) {
        std::ranges::for_each(guard.columns, [&](GuardColumn& column) { column.kind = kindOf(column, compared); });
    }
    const std::vector<SharedKey> keys = excerpt.matcher->index(excerpt.tables, settings.keys, progress);
    for (std::size_t at = keys.size(); at-- > 0;) {
        if (keys[at]->valuesOf(0).empty()) {
            settings.keys.erase(settings.keys.begin() + static_cast<std::ptrdiff_t>(at));
        }
    }
    const Table shown = excerpt.rows ? tables.candidateTable().gathered(*excerpt.rows) : tables.candidateTable();
    Run run = runMatch({std::move(job), {}, {typed, shown}, {}, excerpt.tables}, progress, {excerpt.matcher});
    auto plan = std::make_shared<Plan>(run.result.plan());
    plan->excerpt = excerpt.rows;
    run.result.matches.plan = std::move(plan);
    return run;
}

} // namespace onefold
