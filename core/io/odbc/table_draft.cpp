#include "core/io/odbc/table_draft.h"

#include "core/io/odbc/catalog.h"
#include "core/io/odbc/statement.h"
#include "core/text/utf8.h"

#include <fmt/format.h>

#include <utility>

namespace onefold {
namespace {

using namespace odbc;

/// SQL Server takes 2,100 parameters and 1,000 rows in a statement, and MySQL as little as 4 MB.
constexpr std::size_t mostParameters = 1000;
constexpr std::size_t usualStatementBytes = std::size_t{1} << 20;
constexpr std::size_t longestShortText = 255;

/// For text of any length and script.
std::string textType(Connection& connection)
{
    switch (connection.system()) {
    case System::PostgreSql:
        return "TEXT";
    case System::MySql:
        return "LONGTEXT CHARACTER SET utf8mb4";
    case System::SqlServer:
        return "NVARCHAR(MAX)";
    case System::Other:
        break;
    }
    for (const SQLSMALLINT type : std::initializer_list<SQLSMALLINT>{SQL_WLONGVARCHAR, SQL_LONGVARCHAR}) {
        Statement types(connection);
        types.call([&](SQLHSTMT handle) { return SQLGetTypeInfoW(handle, type); });
        if (types.nextRow()) {
            return std::string(types.text(0));
        }
    }
    throw Error(connection.name() + " has no type for long text, so Onefold cannot write to it.");
}

/// Runs one INSERT for many rows, where the system's SQL allows that.
class Inserter {
public:
    Inserter(Connection& connection, const std::string& target, const Table& table)
        : m_connection(connection), m_statement(connection), m_start("INSERT INTO " + target + " VALUES "),
          m_table(table)
    {
    }

    /// Returns how many rows it took.
    std::size_t insertFrom(std::size_t first)
    {
        const std::size_t width = m_table.columnCount();
        const std::size_t mostRows =
            m_connection.system() == System::Other ? 1 : std::max<std::size_t>(mostParameters / width, 1);
        m_values.clear();
        std::size_t bytes = 0;
        std::size_t count = 0;
        for (; count < std::min(mostRows, m_table.rowCount() - first) && bytes < usualStatementBytes; ++count) {
            for (std::size_t column = 0; column < width; ++column) {
                bytes += add(first + count, column);
            }
        }
        prepare(count);
        m_statement.call([this](SQLHSTMT handle) { return bindAndExecute(handle); });
        return count;
    }

private:
    struct Value {
        WideText text;
        SQLLEN bytes = 0;
    };

    std::size_t add(std::size_t row, std::size_t column)
    {
        const std::string_view cell = m_table.cell(row, column);
        if (m_connection.system() == System::PostgreSql && cell.find('\0') != std::string_view::npos) {
            throw Error(fmt::format(R"(Row {}, "{}" holds a NUL character, which PostgreSQL cannot store.)", row + 1,
                                    m_table.names()[column]));
        }
        Value& value = m_values.emplace_back(Value{WideText(cell)});
        value.bytes = cell.empty() ? SQL_NULL_DATA : static_cast<SQLLEN>(value.text.size() * sizeof(SQLWCHAR));
        return cell.size();
    }

    void prepare(std::size_t rowCount)
    {
        if (std::exchange(m_preparedRows, rowCount) == rowCount) {
            return;
        }
        const std::string row = fmt::format("({})", fmt::join(std::vector(m_table.columnCount(), '?'), ","));
        WideText sql(fmt::format("{}{}", m_start, fmt::join(std::vector(rowCount, row), ",")));
        m_statement.call([&](SQLHSTMT handle) {
            SQLFreeStmt(handle, SQL_RESET_PARAMS);
            return SQLPrepareW(handle, sql.data(), SQL_NTS);
        });
    }

    SQLRETURN bindAndExecute(SQLHSTMT handle)
    {
        SQLUSMALLINT number = 0;
        for (Value& value : m_values) {
            const std::size_t length = std::max(value.text.size(), longestShortText);
            const SQLRETURN status =
                SQLBindParameter(handle, ++number, SQL_PARAM_INPUT, SQL_C_WCHAR,
                                 length > longestShortText ? SQL_WLONGVARCHAR : SQL_WVARCHAR, length, 0,
                                 value.text.data(), std::max<SQLLEN>(value.bytes, 0), &value.bytes);
            if (!SQL_SUCCEEDED(status)) {
                return status;
            }
        }
        return SQLExecute(handle);
    }

    Connection& m_connection;
    Statement m_statement;
    std::string m_start;
    const Table& m_table;
    std::vector<Value> m_values;
    std::size_t m_preparedRows = 0;
};

} // namespace

/// MySQL commits a CREATE TABLE at once. There the rows go to a temporary table, which one statement then copies.
class TableDrafts::Writer {
public:
    Writer(const DatabaseAddress& address, Progress& progress)
        : m_connection(address, progress), m_catalog(m_connection), m_progress(progress),
          m_isStaged(m_connection.system() == System::MySql)
    {
        if (!m_isStaged && m_connection.numberInfo(SQL_TXN_CAPABLE) != SQL_TC_ALL) {
            throw Error(m_connection.name() + " cannot make a table within a transaction, so a failure could leave "
                                              "half of one. Export a file, and import that there.");
        }
    }

    std::string sqlOfNewTable(const std::string& wanted) const
    {
        const TableName table = m_catalog.newTable(wanted);
        checkLength(table.name, SQL_MAX_TABLE_NAME_LEN);
        return table.sql(m_connection);
    }

    void write(const std::string& tableName, const Table& table)
    {
        m_progress.begin("Writing", table.rowCount());
        m_tables.push_back(sqlOfNewTable(tableName));
        const std::string type = textType(m_connection);
        std::vector<std::string> columns;
        for (const std::string& name : table.names()) {
            checkLength(name, SQL_MAX_COLUMN_NAME_LEN);
            columns.push_back(m_connection.quoted(name) + ' ' + type);
        }
        const std::string target = m_isStaged ? fmt::format("onefold_draft_{}", m_tables.size() - 1) : m_tables.back();
        m_connection.run(
            fmt::format("CREATE {}TABLE {} ({})", m_isStaged ? "TEMPORARY " : "", target, fmt::join(columns, ", ")));
        Inserter inserter(m_connection, target, table);
        for (std::size_t row = 0; row < table.rowCount();) {
            const std::size_t count = inserter.insertFrom(row);
            row += count;
            m_progress.advance(count);
        }
    }

    void commit()
    {
        std::size_t copied = 0;
        try {
            for (; m_isStaged && copied < m_tables.size(); ++copied) {
                m_connection.run(
                    fmt::format("CREATE TABLE {} AS SELECT * FROM onefold_draft_{}", m_tables[copied], copied));
            }
        } catch (...) {
            if (copied > 0) {
                drop(std::span(m_tables).first(copied));
            }
            throw;
        }
        m_connection.commit();
    }

private:
    /// Only for tables that this writer has made.
    void drop(std::span<const std::string> tables)
    {
        try {
            m_connection.run(fmt::format("DROP TABLE {}", fmt::join(tables, ", ")));
        } catch (const Error&) {
            throw Error(fmt::format("The export to {} broke off after {}. The other tables are missing.",
                                    m_connection.name(), fmt::join(tables, ", ")));
        }
    }

    /// PostgreSQL would cut a long name short without a word, and counts its bytes.
    void checkLength(const std::string& name, SQLUSMALLINT limitKind) const
    {
        const bool countsBytes = m_connection.system() == System::PostgreSql;
        const std::size_t limit = countsBytes ? 63 : m_connection.numberInfo(limitKind);
        if (limit > 0 && (countsBytes ? name.size() : codePointCount(name)) > limit) {
            throw Error(fmt::format(R"(The name "{}" is too long for {}, whose limit is {} {}. Shorten it.)", name,
                                    m_connection.name(), limit, countsBytes ? "bytes" : "characters"));
        }
    }

    Connection m_connection;
    Catalog m_catalog;
    Progress& m_progress;
    bool m_isStaged;
    std::vector<std::string> m_tables; ///< In SQL.
};

void checkNewTable(const DatabaseAddress& address, Progress& progress)
{
    TableDrafts::Writer(address, progress).sqlOfNewTable(address.table);
}

void TableDrafts::add(const DatabaseAddress& address, const Table& table)
{
    if (!m_writers.contains(address.source)) {
        m_writers.emplace(address.source, std::make_shared<Writer>(address, m_progress));
    }
    m_writers.at(address.source)->write(address.table, table);
}

void TableDrafts::commit()
{
    for (const auto& [source, writer] : m_writers) {
        writer->commit();
    }
}

} // namespace onefold
