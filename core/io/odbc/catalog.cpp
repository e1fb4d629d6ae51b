#include "core/io/odbc/catalog.h"

#include "core/io/odbc/statement.h"
#include "core/text/normalize.h"

#include <fmt/core.h>

#include <array>
#include <map>

namespace onefold {
namespace odbc {
namespace {

bool isSystems(const TableName& table, std::string_view type)
{
    return type.find("SYSTEM") != std::string_view::npos || table.schema == "sys" || table.schema == "pg_catalog" ||
           table.schema == "performance_schema" || normalized(table.schema) == "information_schema";
}

/// ODBC lists them when it is asked for the tables of every schema that have no name.
bool hasSchema(Connection& connection, std::string_view name)
{
    if (connection.numberInfo(SQL_MAX_SCHEMA_NAME_LEN) == 0 || connection.system() == System::MySql) {
        return false;
    }
    WideText nothing("");
    WideText all(SQL_ALL_SCHEMAS);
    Statement list(connection);
    list.call([&](SQLHSTMT handle) {
        return SQLTablesW(handle, nothing.data(), 0, all.data(), SQL_NTS, nothing.data(), 0, nothing.data(), 0);
    });
    while (list.nextRow()) {
        if (list.text(1) == name) {
            return true;
        }
    }
    return false;
}

} // namespace

std::string TableName::sql(const Connection& connection) const
{
    return (schema.empty() ? "" : connection.quoted(schema) + '.') + connection.quoted(name);
}

Catalog::Catalog(Connection& connection) : m_connection(connection)
{
    Statement list(connection);
    std::string database;
    if (connection.system() == System::MySql) {
        list.run("SELECT DATABASE()");
        database = list.nextRow() ? list.text(0) : "";
    }
    list.call([](SQLHSTMT handle) {
        SQLFreeStmt(handle, SQL_CLOSE);
        return SQLTablesW(handle, nullptr, 0, nullptr, 0, nullptr, 0, nullptr, 0);
    });
    while (list.nextRow()) {
        const std::string catalog(list.text(0));
        TableName table{std::string(list.text(1)), std::string(list.text(2))};
        // MySQL has no schemas. With no database chosen, its databases stand for them.
        const bool isMySql = connection.system() == System::MySql;
        const bool isElsewhere = isMySql && !database.empty() && catalog != database;
        if (isMySql) {
            table.schema = database.empty() ? catalog : "";
        }
        if (!isElsewhere && !isSystems(table, list.text(3))) {
            m_tables.push_back(std::move(table));
        }
    }
    std::ranges::sort(m_tables, {}, [](const TableName& table) { return std::tie(table.schema, table.name); });
}

std::vector<std::string> Catalog::names() const
{
    std::vector<std::string> names(m_tables.size());
    std::ranges::transform(m_tables, names.begin(), &TableName::text);
    return names;
}

std::optional<TableName> Catalog::find(const std::string& wanted) const
{
    const std::string loose = normalized(wanted);
    const auto distance = [&](const TableName& table) {
        const std::array fits{table.text() == wanted, table.name == wanted, normalized(table.text()) == loose,
                              normalized(table.name) == loose};
        const auto first = std::ranges::find(fits, true);
        return first == fits.end() ? std::nullopt : std::optional(first - fits.begin());
    };
    std::multimap<std::ptrdiff_t, TableName> fitting;
    for (const TableName& table : m_tables) {
        if (const auto found = distance(table)) {
            fitting.emplace(*found, table);
        }
    }
    if (fitting.empty()) {
        return std::nullopt;
    }
    if (const auto best = fitting.begin(); fitting.count(best->first) > 1) {
        throw Error(fmt::format(R"({} has both "{}" and "{}". Give the whole name.)", m_connection.name(),
                                best->second.text(), std::next(best)->second.text()));
    }
    return fitting.begin()->second;
}

TableName Catalog::newTable(const std::string& wanted) const
{
    if (isBlank(wanted)) {
        throw Error("Name the new table, as in odbc:SOURCE:TABLE.");
    }
    const std::size_t dot = wanted.find('.');
    TableName table{.name = wanted};
    if (dot != std::string::npos && hasSchema(m_connection, wanted.substr(0, dot))) {
        table = {wanted.substr(0, dot), wanted.substr(dot + 1)};
    }
    for (const TableName& other : m_tables) {
        if (normalized(other.name) == normalized(table.name) &&
            (table.schema.empty() || table.schema == other.schema)) {
            throw Error(
                fmt::format(R"({} already has a table "{}", and Onefold never replaces one. Choose another name.)",
                            m_connection.name(), other.text()));
        }
    }
    return table;
}

} // namespace odbc

std::vector<std::string> databaseTables(const DatabaseAddress& address, Progress& progress)
{
    odbc::Connection connection(address, progress);
    return odbc::Catalog(connection).names();
}

} // namespace onefold
