#pragma once

#include "core/io/odbc/connection.h"

#include <functional>

namespace onefold::odbc {

/// Columns count from 0, and those of a row must be read from left to right.
class Statement {
public:
    struct ColumnInfo {
        std::string name;
        SQLSMALLINT type = 0;
    };

    explicit Statement(Connection& connection);

    void run(std::string_view sql);
    /// Makes any call that the server may take long over.
    void call(const std::function<SQLRETURN(SQLHSTMT)>& function);

    std::vector<ColumnInfo> columns();
    bool nextRow();
    /// These last until the next is read. NULL is empty. They throw CellTooLong if there is more than `mostBytes`.
    std::string_view text(std::size_t column, std::size_t mostBytes = mostRowBytes);
    /// Binary data in hexadecimal, and a bit as 0 or 1.
    std::string_view cell(std::size_t column, SQLSMALLINT type);

    struct CellTooLong : std::exception {};

private:
    void check(SQLRETURN status) const;
    std::string_view hexadecimal(std::size_t column);
    std::size_t fetch(std::size_t column, SQLSMALLINT type, std::size_t mostBytes);

    Connection& m_connection;
    Handle m_handle;
    std::vector<SQLWCHAR> m_buffer;
    std::string m_text;
};

} // namespace onefold::odbc
