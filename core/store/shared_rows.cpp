#include "core/store/shared_rows.h"

#include "core/base/hash.h"
#include "core/base/parallel.h"
#include "core/store/schema.h"
#include "core/table/numbering.h"

#include <fmt/format.h>

// A list is a JSON array with a number for each stretch of rows, so that a plain SQL view can follow it.

namespace onefold {
namespace {

/// A stretch is its first rowid, plus this for each further row.
constexpr std::int64_t furtherRow = 10'000'000'000;
constexpr std::int64_t longestStretch = 900'000'000;

bool hasLists(Database& database)
{
    return database.number("SELECT 1 FROM sqlite_schema WHERE name = 'onefold_row_list'") != 0;
}

void addHashes(const Table& table, std::span<std::uint64_t> hashes)
{
    parallelRanges(table.rowCount(), 4096, [&](std::size_t begin, std::size_t end) {
        for (std::size_t column = 0; column < table.columnCount(); ++column) {
            for (std::size_t row = begin; row < end; ++row) {
                hashes[row] = combineHashes(hashes[row], hashText(table.cell(row, column)));
            }
        }
    });
}

/// For each of `rows`, the equal one of `stored`, or noRow.
std::vector<Row> placesIn(const Table& stored, const Table& rows)
{
    const std::size_t count = stored.rowCount();
    std::vector<std::uint64_t> hashes(count + rows.rowCount());
    addHashes(stored, hashes);
    addHashes(rows, std::span(hashes).subspan(count));
    const auto cell = [&](Row row, std::size_t column) {
        return row < count ? stored.cell(row, column) : rows.cell(row - count, column);
    };
    const auto areEqual = [&](Row a, Row b) {
        std::size_t column = 0;
        while (column < rows.columnCount() && cell(a, column) == cell(b, column)) {
            ++column;
        }
        return column == rows.columnCount();
    };
    const Numbering numbering =
        numberDistinct(hashes.size(), [&](Row row) { return nonBlankHash(hashes[row]); }, areEqual);
    std::vector<Row> places(rows.rowCount());
    for (std::size_t row = 0; row < places.size(); ++row) {
        const Row first = numbering.firstRows[numbering.ids[count + row]];
        places[row] = first < count ? first : noRow;
    }
    return places;
}

std::string listOf(std::span<const Row> places)
{
    std::vector<std::int64_t> stretches;
    for (std::size_t at = 0; at < places.size(); ++at) {
        if (at > 0 && places[at] == places[at - 1] + 1 && stretches.back() / furtherRow < longestStretch) {
            stretches.back() += furtherRow;
        } else {
            stretches.push_back(std::int64_t{places[at]} + 1);
        }
    }
    return fmt::format("[{}]", fmt::join(stretches, ","));
}

std::vector<Row> listedRows(Database& database, const TableInfo& version, std::size_t storedCount)
{
    std::vector<Row> places;
    auto stretch =
        database.query("SELECT value FROM onefold_row_list, json_each(stretches) WHERE version = ?", version.version);
    while (stretch.executeStep()) {
        const std::int64_t first = stretch.getColumn(0).getInt64() % furtherRow;
        const std::int64_t last = first + stretch.getColumn(0).getInt64() / furtherRow;
        if (first < 1 || std::cmp_greater(last, storedCount) || places.size() > version.rowCount) {
            throw database.damaged();
        }
        for (std::int64_t id = first; id <= last; ++id) {
            places.push_back(static_cast<Row>(id - 1));
        }
    }
    if (places.size() != version.rowCount) {
        throw database.damaged();
    }
    return places;
}

} // namespace

bool shareRows(Database& database, RowStorage& storage, TableVersion version, const Table& rows, Progress& progress)
{
    // To load a version is to read its whole storage, so that may be only so much larger.
    const std::size_t storedCount = storage.rowCount();
    const std::size_t most = rows.rowCount() + rows.rowCount() / 2;
    if (storedCount > most || storedCount == 0) {
        return false;
    }
    std::vector<Row> places = placesIn(storage.load(rows.names(), storedCount, progress), rows);
    std::vector<Row> added;
    for (Row row = 0; row < places.size(); ++row) {
        if (places[row] == noRow) {
            places[row] = static_cast<Row>(storedCount + added.size());
            added.push_back(row);
        }
    }
    if (storedCount + added.size() > most || added.size() > rows.rowCount() / 2) {
        return false;
    }
    storage.add(rows.gathered(added), 0, progress);
    upgradeToFormat2(database);
    database.run("INSERT INTO onefold_row_list VALUES (?, ?)", version, listOf(places));
    return true;
}

bool hasRowList(Database& database, TableVersion version)
{
    return hasLists(database) && database.number("SELECT 1 FROM onefold_row_list WHERE version = ?", version) != 0;
}

Table loadVersion(Database& database, const RowStorage& storage, const TableInfo& version, Progress& progress)
{
    if (!hasRowList(database, version.version)) {
        return storage.load(version.columns, version.rowCount, progress);
    }
    const std::vector<Row> places = listedRows(database, version, storage.rowCount());
    std::vector<RowStorage::Stretch> stretches;
    const std::size_t mostStretches = places.size() / 16;
    for (std::size_t at = 0; at < places.size() && stretches.size() <= mostStretches; ++at) {
        if (stretches.empty() || stretches.back().end != places[at]) {
            stretches.push_back({places[at], places[at]});
        }
        ++stretches.back().end;
    }
    if (stretches.size() <= mostStretches) {
        return storage.load(version.columns, stretches, progress);
    }
    // Rows in another order are quicker to read as they lie.
    Table table = storage.load(version.columns, places.empty() ? 0 : std::ranges::max(places) + 1, progress);
    // Each column is let go once it has been gathered, so that the table is never in memory twice.
    std::vector<SharedColumn> columns;
    for (std::size_t index = 0; index < table.columnCount(); ++index) {
        columns.push_back(table.sharedColumn(index));
    }
    table = {};
    parallelFor(columns.size(), [&](std::size_t index) {
        progress.throwIfCancelled();
        columns[index] = std::make_shared<const Column>(columns[index]->gathered(places));
    });
    for (std::size_t index = 0; index < columns.size(); ++index) {
        table.addColumn(version.columns[index], columns[index]);
    }
    return table;
}

std::string selectVersion(Database& database, const RowStorage& storage, const TableInfo& version)
{
    if (!hasRowList(database, version.version)) {
        return fmt::format("SELECT * FROM {} WHERE rowid <= {}", storage.sqlName(), version.rowCount);
    }
    return fmt::format("SELECT r.* FROM onefold_row_list l CROSS JOIN json_each(l.stretches) s CROSS JOIN {0} r "
                       "WHERE l.version = {1} AND r.rowid BETWEEN s.value % {2} AND s.value % {2} + s.value / {2}",
                       storage.sqlName(), version.version, furtherRow);
}

void eraseUnusedRows(Database& database, const RowStorage& storage, std::span<const TableInfo> versions)
{
    std::vector<bool> isUsed(storage.rowCount());
    for (const TableInfo& version : versions) {
        if (!hasRowList(database, version.version)) {
            std::fill_n(isUsed.begin(), std::min(version.rowCount, isUsed.size()), true);
            continue;
        }
        std::ranges::for_each(listedRows(database, version, isUsed.size()), [&](Row row) { isUsed[row] = true; });
    }
    std::string blanks = "c1 = ''";
    for (std::size_t number = 2; number <= versions.front().columns.size(); ++number) {
        blanks += fmt::format(", c{} = ''", number);
    }
    auto update = database.query(fmt::format("UPDATE {} SET {} WHERE rowid = ?", storage.sqlName(), blanks));
    for (std::size_t row = 0; row < isUsed.size(); ++row) {
        if (!isUsed[row]) {
            update.bind(1, static_cast<std::int64_t>(row + 1));
            update.exec();
            update.reset();
        }
    }
}

void eraseUnusedRowLists(Database& database)
{
    if (hasLists(database)) {
        database.run("DELETE FROM onefold_row_list WHERE version NOT IN (SELECT id FROM onefold_version)");
    }
}

} // namespace onefold
