#include "core/store/catalog.h"

#include "core/base/names.h"
#include "core/rules/stated_kinds_json.h"
#include "core/store/read_options_json.h"
#include "core/store/row_storage.h"
#include "core/text/normalize.h"

#include <fmt/core.h>

namespace onefold {
namespace {

void readDetails(const std::string& text, TableInfo& info)
{
    JsonReader::parse(text, [&](JsonReader& json) {
        json.read("columns", info.columns);
        info.kinds = readStatedKinds(json, "kinds");
        json.read("idFound", info.wasIdFound);
        json.read("description", info.origin.description);
        json.read("location", info.origin.location);
        json.read("combination", info.origin.combination);
        json.visit("options", [&](JsonReader& options) { info.origin.options = readOptionsFrom(options); });
        json.visitEach("madeFrom",
                       [&](JsonReader& source) { source.read("version", info.origin.madeFrom.emplace_back()); });
    });
}

std::string unusedViewName(Database& database, const std::string& tableName)
{
    const std::string folded = normalized(tableName);
    std::string name = folded.starts_with("sqlite_") || folded.starts_with("onefold_") ? '_' + tableName : tableName;
    std::ranges::replace(name, '\0', ' ');
    while (database.number("SELECT 1 FROM sqlite_schema WHERE name = ? COLLATE NOCASE", name) != 0) {
        name += '_';
    }
    return name;
}

} // namespace

Catalog::Catalog(Database& database)
{
    SQLite::Statement row = database.query(
        "SELECT v.id, t.id, t.name, t.version, v.rows_id, v.row_count, v.id_column, v.details, v.saved_at, "
        "(SELECT max(position) FROM onefold_rejected WHERE version = v.id) "
        "FROM onefold_version v JOIN onefold_table t ON t.id = v.table_id ORDER BY v.id");
    while (row.executeStep()) {
        Entry entry{{.id = row.getColumn(1).getInt64(),
                     .name = row.getColumn(2).getString(),
                     .idColumn = row.getColumn(6).getString(),
                     .version = row.getColumn(0).getInt64(),
                     .rowCount = static_cast<std::size_t>(row.getColumn(5).getInt64()),
                     .rejectedCount = static_cast<std::size_t>(row.getColumn(9).getInt64()),
                     .savedAt = row.getColumn(8).getString()},
                    row.getColumn(4).getInt64(),
                    row.getColumn(3).getInt64()};
        try {
            readDetails(row.getColumn(7).getString(), entry.info);
        } catch (const Error&) {
            throw database.damaged();
        }
        // A version is made only from earlier ones, which have been read by now.
        entry.info.isStale = std::ranges::any_of(entry.info.origin.madeFrom, [&](TableVersion version) {
            const auto source = m_entries.find(version);
            if (source == m_entries.end() || source->second.presentVersion == 0) {
                return false;
            }
            const bool isOwnPast = source->second.info.id == entry.info.id;
            return source->second.info.isStale || (!isOwnPast && source->second.presentVersion != version);
        });
        m_entries.emplace(entry.info.version, entry);
    }
}

std::vector<TableInfo> Catalog::tables() const
{
    std::vector<TableInfo> present;
    for (const auto& [version, entry] : m_entries) {
        if (version == entry.presentVersion) {
            present.push_back(entry.info);
        }
    }
    std::ranges::sort(present, {}, &TableInfo::id);
    return present;
}

std::optional<TableInfo> Catalog::findTable(std::string_view name) const
{
    for (const TableInfo& info : tables()) {
        if (normalized(info.name) == normalized(name)) {
            return info;
        }
    }
    return std::nullopt;
}

TableInfo Catalog::table(std::string_view name) const
{
    if (std::optional<TableInfo> info = findTable(name)) {
        return *std::move(info);
    }
    std::vector<std::string> names;
    for (const TableInfo& info : tables()) {
        names.push_back(info.name);
    }
    throw Error(unknownNameMessage("table", name, names));
}

std::vector<TableInfo> Catalog::versionsOf(std::int64_t tableId) const
{
    std::vector<TableInfo> versions;
    for (const auto& [version, entry] : m_entries) {
        if (entry.info.id == tableId) {
            versions.push_back(entry.info);
        }
    }
    return versions;
}

const Catalog::Entry& Catalog::entry(TableVersion version) const
{
    const auto found = m_entries.find(version);
    if (found == m_entries.end()) {
        throw Error("That version of the table is no longer in the project.");
    }
    return found->second;
}

std::string versionDetails(const TableInfo& info)
{
    const TableOrigin& origin = info.origin;
    Json json;
    return writeStatedKinds(json, "kinds", info.kinds)
        .set("columns", info.columns)
        .setUnless("idFound", info.wasIdFound)
        .set("description", origin.description)
        .set("location", origin.location)
        .setUnless("combination", origin.combination)
        .set("options", toJson(origin.options))
        .setEach("madeFrom", origin.madeFrom,
                 [](TableVersion version) { return std::move(Json().set("version", version)); })
        .text(false);
}

void refreshView(Database& database, std::int64_t tableId)
{
    std::string name;
    TableVersion version = 0;
    if (auto row = database.query("SELECT view_name, version FROM onefold_table WHERE id = ?", tableId);
        row.executeStep()) {
        name = row.getColumn(0).getString();
        version = row.getColumn(1).getInt64();
    }
    database.run("DROP VIEW IF EXISTS " + quotedIdentifier(name));
    name.clear();
    if (version != 0) {
        const Catalog::Entry entry = Catalog(database).entry(version);
        name = unusedViewName(database, entry.info.name);
        std::string headers;
        for (const std::string& column : entry.info.columns) {
            headers += (headers.empty() ? "" : ", ") + quotedIdentifier(column);
        }
        database.run(fmt::format("CREATE VIEW {} ({}) AS SELECT * FROM {} WHERE rowid <= {}", quotedIdentifier(name),
                                 headers, RowStorage(database, entry.rowsId).sqlName(), entry.info.rowCount));
    }
    database.run("UPDATE onefold_table SET view_name = ? WHERE id = ?", name, tableId);
}

} // namespace onefold
