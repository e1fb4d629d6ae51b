#include "core/io/odbc/statement.h"

#include <array>

namespace onefold::odbc {
namespace {

constexpr std::size_t usualUnits = 4096;

} // namespace

Statement::Statement(Connection& connection)
    : m_connection(connection), m_handle(SQL_HANDLE_STMT, connection.m_handle), m_buffer(usualUnits)
{
}

void Statement::run(std::string_view sql)
{
    WideText text(sql);
    SQLFreeStmt(m_handle.get(), SQL_CLOSE);
    call([&](SQLHSTMT statement) { return SQLExecDirectW(statement, text.data(), SQL_NTS); });
}

void Statement::call(const std::function<SQLRETURN(SQLHSTMT)>& function)
{
    const auto setRunning = [this](SQLHSTMT statement) {
        const std::scoped_lock lock(m_connection.m_mutex);
        m_connection.m_running = statement;
    };
    setRunning(m_handle.get());
    const SQLRETURN status = function(m_handle.get());
    setRunning(SQL_NULL_HSTMT);
    check(status);
}

void Statement::check(SQLRETURN status) const
{
    if (!SQL_SUCCEEDED(status) && status != SQL_NO_DATA) {
        m_connection.fail(m_handle.diagnosis());
    }
}

std::vector<Statement::ColumnInfo> Statement::columns()
{
    SQLSMALLINT count = 0;
    check(SQLNumResultCols(m_handle.get(), &count));
    std::vector<ColumnInfo> columns;
    for (SQLSMALLINT number = 1; number <= count; ++number) {
        std::array<SQLWCHAR, 1024> name{};
        SQLSMALLINT length = 0;
        SQLSMALLINT type = 0;
        SQLULEN size = 0;
        SQLSMALLINT decimals = 0;
        SQLSMALLINT isNullable = 0;
        check(SQLDescribeColW(m_handle.get(), static_cast<SQLUSMALLINT>(number), name.data(), name.size() - 1, &length,
                              &type, &size, &decimals, &isNullable));
        columns.push_back({narrow(name), type});
    }
    return columns;
}

bool Statement::nextRow()
{
    const SQLRETURN status = SQLFetch(m_handle.get());
    check(status);
    return status != SQL_NO_DATA;
}

/// Fills the buffer with the whole value, and returns its length in bytes. A value that does not fit comes in parts.
std::size_t Statement::fetch(std::size_t column, SQLSMALLINT type, std::size_t mostBytes)
{
    const std::size_t terminator = type == SQL_C_WCHAR ? sizeof(SQLWCHAR) : 0;
    for (std::size_t held = 0;;) {
        const std::size_t room = m_buffer.size() * sizeof(SQLWCHAR) - held;
        SQLLEN left = 0;
        const SQLRETURN status =
            SQLGetData(m_handle.get(), static_cast<SQLUSMALLINT>(column + 1), type,
                       m_buffer.data() + held / sizeof(SQLWCHAR), static_cast<SQLLEN>(room), &left);
        check(status);
        if (status == SQL_NO_DATA || left == SQL_NULL_DATA) {
            return held;
        }
        const bool isKnown = left != SQL_NO_TOTAL;
        if (isKnown && static_cast<std::size_t>(left) + terminator <= room) {
            return held + static_cast<std::size_t>(left);
        }
        const std::size_t needed = isKnown ? held + static_cast<std::size_t>(left) : 2 * (held + room);
        held += room - terminator;
        if ((isKnown ? needed : held) > mostBytes) {
            throw CellTooLong();
        }
        m_buffer.resize(needed / sizeof(SQLWCHAR) + 2);
    }
}

std::string_view Statement::text(std::size_t column, std::size_t mostBytes)
{
    const std::size_t units = fetch(column, SQL_C_WCHAR, mostBytes * sizeof(SQLWCHAR)) / sizeof(SQLWCHAR);
    m_text.clear();
    appendNarrow({m_buffer.data(), units}, m_text);
    return m_text;
}

std::string_view Statement::cell(std::size_t column, SQLSMALLINT type)
{
    if (type == SQL_BINARY || type == SQL_VARBINARY || type == SQL_LONGVARBINARY) {
        return hexadecimal(column);
    }
    if (type != SQL_BIT) {
        return text(column);
    }
    // As text, MariaDB's driver gives the bare byte.
    return fetch(column, SQL_C_BIT, 1) == 0                            ? ""
           : std::as_bytes(std::span(m_buffer)).front() == std::byte{} ? "0"
                                                                       : "1";
}

std::string_view Statement::hexadecimal(std::size_t column)
{
    constexpr std::string_view digits = "0123456789ABCDEF";
    const std::size_t count = fetch(column, SQL_C_BINARY, mostRowBytes / 2);
    m_text.clear();
    for (const std::byte byte : std::as_bytes(std::span(m_buffer)).first(count)) {
        m_text += digits[std::to_integer<std::size_t>(byte) / 16];
        m_text += digits[std::to_integer<std::size_t>(byte) % 16];
    }
    return m_text;
}

} // namespace onefold::odbc
