#include "core/store/row_storage.h"

#include "core/base/parallel.h"

#include <fmt/core.h>
#include <sqlite3.h>

namespace onefold {
namespace {

constexpr std::size_t cellsPerInsert = 1000;
constexpr std::size_t cellsPerReader = 100'000;
constexpr std::size_t rowsPerStep = 1024;

/// SQLiteCpp makes an object for each value and cannot bind text without copying it, which doubles the time here.
class BareStatement {
public:
    BareStatement(Database& database, const std::string& sql) : m_connection(database.connection().getHandle())
    {
        check(sqlite3_prepare_v2(m_connection, sql.c_str(), -1, &m_statement, nullptr));
    }
    BareStatement(const BareStatement&) = delete;
    BareStatement& operator=(const BareStatement&) = delete;
    ~BareStatement() { sqlite3_finalize(m_statement); }

    void bind(int index, std::string_view text)
    {
        check(sqlite3_bind_text64(m_statement, index, text.data(), text.size(), SQLITE_STATIC, SQLITE_UTF8));
    }
    void bind(int index, std::size_t number)
    {
        check(sqlite3_bind_int64(m_statement, index, static_cast<sqlite3_int64>(number)));
    }
    bool step() { return check(sqlite3_step(m_statement)) == SQLITE_ROW; }
    void reset() { sqlite3_reset(m_statement); }
    std::string_view bytes(int index)
    {
        sqlite3_value* value = sqlite3_column_value(m_statement, index);
        const auto* data = static_cast<const char*>(sqlite3_value_blob(value));
        return {data, static_cast<std::size_t>(sqlite3_value_bytes(value))};
    }

private:
    int check(int code) const
    {
        if (code != SQLITE_OK && code != SQLITE_ROW && code != SQLITE_DONE) {
            throw SQLite::Exception(m_connection, code);
        }
        return code;
    }

    sqlite3* m_connection;
    sqlite3_stmt* m_statement = nullptr;
};

std::string repeated(const std::string& item, std::size_t count)
{
    std::string list = item;
    while (--count > 0) {
        list.append(",").append(item);
    }
    return list;
}

using Stretches = std::vector<RowStorage::Stretch>;

std::size_t rowCountOf(std::span<const RowStorage::Stretch> stretches)
{
    std::size_t count = 0;
    for (const auto [begin, end] : stretches) {
        count += end - begin;
    }
    return count;
}

/// Those of their rows that come from `first` up to `last`, in their order.
Stretches partOf(std::span<const RowStorage::Stretch> stretches, std::size_t first, std::size_t last)
{
    Stretches part;
    std::size_t passed = 0;
    for (const auto [begin, end] : stretches) {
        const auto placeOf = [&, from = begin, to = end](std::size_t row) {
            return std::min(from + (std::max(row, passed) - passed), to);
        };
        if (placeOf(first) < placeOf(last)) {
            part.push_back({placeOf(first), placeOf(last)});
        }
        passed += end - begin;
    }
    return part;
}

} // namespace

RowStorage::RowStorage(Database& database, std::int64_t id)
    : m_database(database), m_name(fmt::format("onefold_rows_{}", id))
{
}

std::size_t RowStorage::rowCount() const
{
    return static_cast<std::size_t>(m_database.number("SELECT max(rowid) FROM " + m_name));
}

void RowStorage::create(std::size_t columnCount)
{
    std::string columns = "c1 TEXT";
    for (std::size_t number = 2; number <= columnCount; ++number) {
        columns += fmt::format(", c{} TEXT", number);
    }
    m_database.run(fmt::format("CREATE TABLE {} ({})", m_name, columns));
}

void RowStorage::drop()
{
    m_database.run("DROP TABLE " + m_name);
}

void RowStorage::add(const Table& table, std::size_t first, Progress& progress)
{
    progress.begin("Saving", table.rowCount() - first);
    const std::size_t rowsAtOnce = 1 + cellsPerInsert / table.columnCount();
    const std::size_t rest = table.rowCount() - (table.rowCount() - first) % rowsAtOnce;
    insert(table, first, rest, rowsAtOnce, progress);
    insert(table, rest, table.rowCount(), 1, progress);
}

void RowStorage::insert(const Table& table, std::size_t begin, std::size_t end, std::size_t rowsAtOnce,
                        Progress& progress)
{
    // OR FAIL spares each statement a journal of its own; the transaction is undone as a whole anyway.
    const std::string places = repeated('(' + repeated("?", table.columnCount()) + ')', rowsAtOnce);
    BareStatement statement(m_database, fmt::format("INSERT OR FAIL INTO {} VALUES {}", m_name, places));
    for (std::size_t first = begin; first < end; first += rowsAtOnce) {
        int index = 0;
        for (std::size_t row = first; row < first + rowsAtOnce; ++row) {
            for (std::size_t column = 0; column < table.columnCount(); ++column) {
                statement.bind(++index, table.cell(row, column));
            }
        }
        statement.step();
        statement.reset();
        progress.advance(rowsAtOnce);
    }
}

Table RowStorage::load(std::span<const std::string> names, std::size_t rowCount, Progress& progress) const
{
    return load(names, Stretches{{0, rowCount}}, progress);
}

Table RowStorage::load(std::span<const std::string> names, std::span<const Stretch> stretches, Progress& progress) const
{
    const std::size_t rowCount = rowCountOf(stretches);
    progress.begin("Loading", rowCount);
    // Other connections do not see an open transaction.
    const std::size_t readers =
        m_database.isInTransaction() ? 1 : std::min(threadCount(), 1 + rowCount * names.size() / cellsPerReader);
    std::vector<std::vector<Column>> parts(readers, std::vector<Column>(names.size()));
    parallelFor(readers, [&](std::size_t part) {
        const Stretches own = partOf(stretches, rowCount * part / readers, rowCount * (part + 1) / readers);
        if (part == 0) {
            loadPart(m_database, own, rowCount, parts[part], progress);
        } else {
            Database database(m_database.path(), Database::Access::Read);
            loadPart(database, own, rowCountOf(own), parts[part], progress);
        }
    });
    parallelFor(names.size(), [&](std::size_t index) {
        for (std::vector<Column>& part : std::span(parts).subspan(1)) {
            parts.front()[index].append(std::exchange(part[index], {}));
        }
    });
    Table table;
    for (std::size_t index = 0; index < names.size(); ++index) {
        table.addColumn(names[index], std::move(parts.front()[index]));
    }
    return table;
}

void RowStorage::loadPart(Database& database, std::span<const Stretch> stretches, std::size_t roomForRows,
                          std::span<Column> columns, Progress& progress) const
{
    BareStatement statement(database,
                            fmt::format("SELECT * FROM {} WHERE rowid > ? AND rowid <= ? ORDER BY rowid", m_name));
    // While it is open, the file is not locked anew for each stretch.
    BareStatement holder(database, "SELECT 1 FROM sqlite_schema");
    holder.step();
    const std::size_t wanted = rowCountOf(stretches);
    std::size_t count = 0;
    for (const auto [begin, end] : stretches) {
        statement.bind(1, begin);
        statement.bind(2, end);
        while (statement.step()) {
            for (std::size_t index = 0; index < columns.size(); ++index) {
                columns[index].append(statement.bytes(static_cast<int>(index)));
            }
            if (++count % rowsPerStep == 0) {
                progress.advance(rowsPerStep);
            }
            // The first rows tell how much room all need, which spares copying the columns as they grow.
            for (Column& column : columns.first(count == wanted / 16 ? columns.size() : 0)) {
                column.reserve(roomForRows, (column.byteCount() + column.byteCount() / 3) * roomForRows / count);
            }
        }
        statement.reset();
    }
    if (count != wanted) {
        throw database.damaged();
    }
}

} // namespace onefold
