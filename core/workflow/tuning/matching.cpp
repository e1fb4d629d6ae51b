#include "core/workflow/tuning/matching.h"

#include "core/text/column_names.h"
#include "core/workflow/run/jobs.h"

namespace onefold {
namespace {

MatchTables lookUpTables(const Table& record, const Table& table)
{
    Table suspect = record;
    for (const std::string& name : table.names()) {
        if (!findColumn(record, name)) {
            suspect.addColumn(name, Column{""});
        }
    }
    return {suspect, table};
}

} // namespace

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

MatchResult lookUp(Matcher& matcher, const Table& record, const Table& table, MatchSettings settings,
                   Progress& progress)
{
    const MatchTables tables = lookUpTables(record, table);
    const std::vector<SharedKey> indexes = matcher.index(tables, settings.keys, progress);
    for (std::size_t index = indexes.size(); index-- > 0;) {
        if (indexes[index]->valuesOf(0).empty()) {
            settings.keys.erase(settings.keys.begin() + static_cast<std::ptrdiff_t>(index));
        }
    }
    // A look-up lists what the record may be, so its matches are no rivals and need not agree with each other.
    settings.weighRivals = false;
    for (Guard& guard : settings.guards) {
        std::erase_if(guard.columns, [&](const GuardColumn& column) {
            const std::optional<std::size_t> index = findColumn(tables.suspects, column.column);
            return guard.type == Guard::Type::NeverMerge && index && tables.suspects.cell(0, *index).empty();
        });
    }
    std::erase_if(settings.guards, [](const Guard& guard) { return guard.columns.empty(); });
    settings.uniqueCandidates = false;
    return matcher.match(tables, settings, {}, progress);
}

Table lookUpWithJob(const Table& record, const Table& table, Job job, Progress& progress)
{
    // The record of a one-table job is cleaned as the table is.
    if (job.tableCount == 1 && job.cleaning.size() == 1) {
        job.cleaning.push_back(job.cleaning.front());
    }
    const MatchTables given = lookUpTables(record, table);
    const MatchTables compared = cleanedTables(job, given, progress);
    Matcher matcher(Matcher::Use::Once);
    return resultTable(lookUp(matcher, compared.suspects, *compared.candidates, *job.match, progress),
                       job.writeCleaned ? compared : given, progress);
}

} // namespace onefold
