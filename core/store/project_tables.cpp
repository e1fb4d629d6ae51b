#include "core/fields/field_kind.h"
#include "core/io/table_columns.h"
#include "core/store/cached.h"
#include "core/store/catalog.h"
#include "core/store/cell_fixes.h"
#include "core/store/loaded_versions.h"
#include "core/store/record_identity.h"
#include "core/store/shared_rows.h"
#include "core/text/column_names.h"
#include "core/text/normalize.h"

#include <fmt/core.h>

namespace onefold {
namespace {

Catalog catalogOf(Database& database)
{
    return database.read([&] { return Catalog(database); });
}

void checkNameIsFree(const Catalog& catalog, std::string_view name, std::int64_t ownId)
{
    if (isBlank(name)) {
        throw Error("A table needs a name.");
    }
    if (const auto other = catalog.findTable(name); other && other->id != ownId) {
        throw Error(fmt::format(R"(The project already has a table named "{}".)", other->name));
    }
}

void setPresentVersion(Database& database, std::int64_t tableId, TableVersion version)
{
    database.run("UPDATE onefold_table SET version = nullif(?, 0) WHERE id = ?", version, tableId);
    refreshView(database, tableId);
}

/// The column's name as the table spells it.
std::string checkedIdColumn(const Table& rows, std::string_view column)
{
    if (column.empty()) {
        return {};
    }
    checkIdColumn(rows, column);
    return rows.names()[requireColumn(rows, column)];
}

/// Returns the id of the storage that holds them.
std::int64_t storeRows(Database& database, const Catalog& catalog, const TableContent& content, TableVersion before,
                       TableVersion version, Progress& progress)
{
    if (content.extends != 0) {
        const Catalog::Entry& base = catalog.entry(content.extends);
        RowStorage storage(database, base.rowsId);
        if (base.info.columns == content.rows.names() && storage.rowCount() == base.info.rowCount &&
            !hasRowList(database, content.extends)) {
            storage.add(content.rows, base.info.rowCount, progress);
            return base.rowsId;
        }
    }
    if (before != 0 && catalog.entry(before).info.columns == content.rows.names()) {
        RowStorage storage(database, catalog.entry(before).rowsId);
        if (shareRows(database, storage, version, content.rows, progress)) {
            return catalog.entry(before).rowsId;
        }
    }
    RowStorage storage(database, version);
    storage.create(content.rows.columnCount());
    storage.add(content.rows, 0, progress);
    return version;
}

/// For LoadedVersions. A version that lists its rows created no storage, so its number is free for this.
TableVersion storedRowsKey(Database& database, TableVersion version, std::int64_t rowsId)
{
    return hasRowList(database, version) ? -version : -rowsId;
}

void storeRejected(Database& database, TableVersion version, std::span<const RejectedRow> rejected, Progress& progress)
{
    auto insert = database.query("INSERT INTO onefold_rejected VALUES (?, ?, ?, ?, ?)", version);
    std::int64_t position = 0;
    for (const RejectedRow& row : rejected) {
        progress.throwIfCancelled();
        insert.bind(2, ++position);
        insert.bind(3, static_cast<std::int64_t>(row.line));
        insert.bind(4, row.reason);
        insert.bind(5, row.text);
        insert.exec();
        insert.reset();
    }
}

std::vector<std::int64_t> numbersOf(SQLite::Statement rows)
{
    std::vector<std::int64_t> numbers;
    while (rows.executeStep()) {
        numbers.push_back(rows.getColumn(0).getInt64());
    }
    return numbers;
}

} // namespace

std::vector<TableInfo> Project::tables() const
{
    return catalogOf(*m_database).tables();
}

std::optional<TableInfo> Project::findTable(std::string_view name) const
{
    return catalogOf(*m_database).findTable(name);
}

TableInfo Project::table(std::string_view name) const
{
    return catalogOf(*m_database).table(name);
}

std::vector<TableInfo> Project::versions(std::string_view name) const
{
    const Catalog catalog = catalogOf(*m_database);
    return catalog.versionsOf(catalog.table(name).id);
}

TableInfo Project::version(TableVersion version) const
{
    return catalogOf(*m_database).entry(version).info;
}

Table Project::loadRows(TableVersion version, Progress& progress) const
{
    return m_database->read([&] {
        const TableInfo info = Catalog(*m_database).entry(version).info;
        std::optional<Table> rows = m_loaded->find(version, info);
        if (!rows) {
            const Table stored = loadStoredRows(version, progress);
            rows = withFixes(stored, cellFixes(*this, info, stored));
            m_loaded->remember(version, *rows);
        }
        setStatedKinds(*rows, info.kinds);
        return *std::move(rows);
    });
}

Table Project::loadStoredRows(TableVersion version, Progress& progress) const
{
    return m_database->read([&] {
        const Catalog::Entry entry = Catalog(*m_database).entry(version);
        const TableVersion key = storedRowsKey(*m_database, version, entry.rowsId);
        std::optional<Table> rows = m_loaded->find(key, entry.info);
        if (!rows || rows->rowCount() != entry.info.rowCount) {
            rows = loadVersion(*m_database, RowStorage(*m_database, entry.rowsId), entry.info, progress);
            m_loaded->remember(key, *rows);
        }
        setStatedKinds(*rows, entry.info.kinds);
        return *std::move(rows);
    });
}

std::vector<RejectedRow> Project::rejectedRows(TableVersion version) const
{
    return m_database->read([&] {
        std::vector<RejectedRow> rejected;
        auto row = m_database->query(
            "SELECT line, reason, text FROM onefold_rejected WHERE version = ? ORDER BY position", version);
        while (row.executeStep()) {
            rejected.push_back({static_cast<std::uint64_t>(row.getColumn(0).getInt64()), row.getColumn(1).getString(),
                                row.getColumn(2).getString()});
        }
        return rejected;
    });
}

TableInfo Project::saveTable(const std::string& name, const TableContent& content, Progress& progress)
{
    if (content.rows.columnCount() == 0) {
        throw Error("A table needs at least one column.");
    }
    checkColumnCount(content.rows.columnCount(), name);
    Database& database = *m_database;
    TableInfo saved;
    transaction([&] {
        const Catalog catalog(database);
        TableInfo info = catalog.findTable(name).value_or(TableInfo());
        checkNameIsFree(catalog, name, info.id);
        const TableVersion before = info.version;
        const std::string idColumn = checkedIdColumn(content.rows, content.idColumn.value_or(info.idColumn));
        if (info.id == 0) {
            database.run("INSERT INTO onefold_table (name) VALUES (?)", name);
            info.id = database.connection().getLastInsertRowid();
        }
        database.run(fmt::format("INSERT INTO onefold_version (table_id, rows_id, row_count, id_column, details, "
                                 "saved_at) VALUES (?, 0, ?, ?, ?, {})",
                                 sqlNow),
                     info.id, static_cast<std::int64_t>(content.rows.rowCount()), idColumn,
                     versionDetails({.columns = content.rows.names(),
                                     .origin = content.origin,
                                     .kinds = statedKindsOf(content.rows),
                                     .wasIdFound = content.wasIdFound,
                                     .lastFix = info.lastFix}));
        const TableVersion added = database.connection().getLastInsertRowid();
        const std::int64_t rowsId = storeRows(database, catalog, content, before, added, progress);
        database.run("UPDATE onefold_version SET rows_id = ? WHERE id = ?", rowsId, added);
        storeRejected(database, added, content.rejected, progress);
        setPresentVersion(database, info.id, added);
        m_loaded->remember(storedRowsKey(database, added, rowsId), content.rows);
        saved = version(added);
    });
    return saved;
}

TableInfo Project::saveFixedVersion(TableInfo info, std::int64_t lastFix)
{
    info.lastFix = lastFix;
    Database& database = *m_database;
    TableVersion added = 0;
    database.write([&] {
        database.run(
            fmt::format("INSERT INTO onefold_version (table_id, rows_id, row_count, id_column, details, saved_at) "
                        "SELECT table_id, rows_id, row_count, id_column, ?, {} FROM onefold_version WHERE id = ?",
                        sqlNow),
            versionDetails(info), info.version);
        added = database.connection().getLastInsertRowid();
        database.run("INSERT INTO onefold_rejected SELECT ?, position, line, reason, text FROM onefold_rejected WHERE "
                     "version = ?",
                     added, info.version);
        if (hasRowList(database, info.version)) {
            database.run("INSERT INTO onefold_row_list SELECT ?, stretches FROM onefold_row_list WHERE version = ?",
                         added, info.version);
        }
        setPresentVersion(database, info.id, added);
    });
    return version(added);
}

void Project::renameTable(std::string_view name, const std::string& newName)
{
    m_database->write([&] {
        const Catalog catalog(*m_database);
        const std::int64_t id = catalog.table(name).id;
        checkNameIsFree(catalog, newName, id);
        m_database->run("UPDATE onefold_table SET name = ? WHERE id = ?", newName, id);
        refreshView(*m_database, id);
    });
}

TableInfo Project::setIdColumn(std::string_view name, std::string_view column, Progress& progress)
{
    TableInfo info = table(name);
    info.idColumn = column.empty() ? "" : checkedIdColumn(loadRows(info.version, progress), column);
    info.wasIdFound = false;
    // Only one column can be the id.
    std::erase_if(info.kinds, [&](const auto& stated) {
        return (stated.second == FieldKind::RecordId) != (stated.first == info.idColumn);
    });
    if (!info.idColumn.empty()) {
        info.kinds[info.idColumn] = FieldKind::RecordId;
    }
    return describeVersion(info);
}

TableInfo Project::describeVersion(const TableInfo& info)
{
    m_database->write([&] {
        m_database->run("UPDATE onefold_version SET id_column = ?, details = ? WHERE id = ?", info.idColumn,
                        versionDetails(info), info.version);
    });
    return version(info.version);
}

void Project::removeTable(std::string_view name)
{
    m_database->write([&] {
        const std::int64_t id = table(name).id;
        setPresentVersion(*m_database, id, 0);
        CachePlace::eraseAllOf(*this, id);
    });
}

TableInfo Project::restoreVersion(TableVersion restored)
{
    m_database->write([&] {
        const Catalog catalog(*m_database);
        const TableInfo& info = catalog.entry(restored).info;
        checkNameIsFree(catalog, info.name, info.id);
        setPresentVersion(*m_database, info.id, restored);
    });
    return version(restored);
}

void Project::eraseRemovedTables()
{
    Database& database = *m_database;
    const std::string erasable =
        "FROM onefold_version WHERE NOT is_pinned AND table_id IN (SELECT id FROM onefold_table WHERE version IS NULL)";
    if (isReadOnly() || database.read([&] { return database.number("SELECT count(*) " + erasable); }) == 0) {
        return;
    }
    database.write([&] {
        database.run("PRAGMA secure_delete = ON");
        const std::vector<std::int64_t> rowsIds = numbersOf(database.query("SELECT DISTINCT rows_id " + erasable));
        database.run(fmt::format("DELETE FROM onefold_rejected WHERE version IN (SELECT id {})", erasable));
        database.run("DELETE " + erasable);
        eraseUnusedRowLists(database);
        database.run("DELETE FROM onefold_table WHERE id NOT IN (SELECT table_id FROM onefold_version)");
        const Catalog catalog(database);
        for (const std::int64_t id : rowsIds) {
            std::vector<TableInfo> users;
            for (const TableVersion user :
                 numbersOf(database.query("SELECT id FROM onefold_version WHERE rows_id = ?", id))) {
                users.push_back(catalog.entry(user).info);
            }
            RowStorage storage(database, id);
            users.empty() ? storage.drop() : eraseUnusedRows(database, storage, users);
        }
        database.run("PRAGMA incremental_vacuum");
    });
}

void Project::pinVersion(TableVersion version)
{
    m_database->write([&] { m_database->run("UPDATE onefold_version SET is_pinned = 1 WHERE id = ?", version); });
}

} // namespace onefold
