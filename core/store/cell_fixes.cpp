#include "core/store/cell_fixes.h"

#include "core/base/error.h"
#include "core/rules/json.h"
#include "core/store/record_identity.h"
#include "core/text/column_names.h"

#include <fmt/core.h>

#include <map>
#include <set>
#include <unordered_map>

namespace onefold {

namespace {

std::string streamOf(const TableInfo& table)
{
    return fmt::format("fixes/{}", table.id);
}

/// Each entry names the one that was the newest before it, so an undone fix is simply not on the way back.
struct Entry {
    std::int64_t previous = 0;
    std::string idColumn;
    std::string record;
    std::string column;
    CellFix fix;
};

std::vector<Entry> standingEntries(const Project& project, const TableInfo& table)
{
    const std::vector<LogEntry> log = table.lastFix == 0 ? std::vector<LogEntry>() : project.log(streamOf(table));
    std::vector<Entry> entries;
    for (std::int64_t number = table.lastFix; number > 0 && number <= std::ssize(log);
         number = std::min(number - 1, entries.back().previous)) {
        const LogEntry& logged = log[static_cast<std::size_t>(number - 1)];
        Entry& entry = entries.emplace_back(Entry{.fix = {.who = logged.who, .time = logged.time}});
        JsonReader::parse(logged.json, [&](JsonReader& json) {
            json.read("previous", entry.previous);
            json.read("idColumn", entry.idColumn);
            json.read("record", entry.record);
            json.read("column", entry.column);
            json.read("before", entry.fix.before);
            json.read("text", entry.fix.text);
        });
    }
    return entries;
}

} // namespace

std::vector<CellFix> cellFixes(const Project& project, const TableInfo& table, const Table& stored)
{
    std::vector<Entry> entries = standingEntries(project, table);
    std::map<std::string, std::unordered_map<std::string_view, Row>> rows; // By id column, then by identity.
    for (const Entry& entry : entries) {
        rows[entry.idColumn][entry.record] = noRow;
    }
    for (auto& [idColumn, wanted] : rows) {
        const Column ids =
            idColumn.empty() || findColumn(stored, idColumn) ? recordIdentities(stored, idColumn) : Column();
        for (Row row = 0; row < ids.size(); ++row) {
            if (const auto found = wanted.find(ids[row]); found != wanted.end()) {
                found->second = row;
            }
        }
    }

    std::vector<CellFix> fixes;
    std::set<std::pair<Row, std::size_t>> seen;
    for (Entry& entry : entries) {
        const Row row = rows[entry.idColumn][entry.record];
        const std::optional<std::size_t> column = findColumn(stored, entry.column);
        if (row != noRow && column && seen.emplace(row, *column).second && entry.fix.text != entry.fix.before) {
            CellFix& fix = fixes.emplace_back(std::move(entry.fix));
            fix.row = row;
            fix.column = *column;
            fix.stored = stored.cell(row, *column);
        }
    }
    return fixes;
}

Table withFixes(Table stored, std::span<const CellFix> fixes)
{
    std::map<std::size_t, std::map<Row, std::string_view>> byColumn;
    for (const CellFix& fix : fixes) {
        byColumn[fix.column][fix.row] = fix.text;
    }
    for (const auto& ofColumn : byColumn) {
        stored.replaceColumn(ofColumn.first, Column::generate(stored.rowCount(), [&](Row row, std::string& text) {
                                 const auto fixed = ofColumn.second.find(row);
                                 text =
                                     fixed == ofColumn.second.end() ? stored.cell(row, ofColumn.first) : fixed->second;
                             }));
    }
    return stored;
}

TableInfo fixCell(Project& project, const TableInfo& table, Row row, std::string_view column, const std::string& text,
                  const std::string& who, Progress& progress)
{
    const Table stored = project.loadStoredRows(table.version, progress);
    const std::size_t index = requireColumn(stored, column);
    if (stored.names()[index] == table.idColumn) {
        throw Error(
            fmt::format(R"(The column "{}" tells the records apart, so it cannot be fixed here.)", table.idColumn));
    }
    const Column ids = recordIdentities(stored, table.idColumn);
    TableInfo fixed;
    project.transaction([&] {
        const TableInfo now = project.table(project.version(table.version).name);
        Json json;
        json.set("previous", now.lastFix).set("idColumn", table.idColumn).set("record", ids[row]);
        json.set("column", stored.names()[index]).set("before", stored.cell(row, index)).set("text", text);
        fixed = project.saveFixedVersion(now, project.appendToLog(streamOf(now), who, json.text(false)).sequence);
    });
    return fixed;
}

} // namespace onefold
