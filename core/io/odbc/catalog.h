#pragma once

#include "core/io/odbc/connection.h"

namespace onefold::odbc {

struct TableName {
    std::string schema; ///< Empty where the system has none.
    std::string name;

    std::string text() const { return schema.empty() ? name : schema + '.' + name; }
    std::string sql(const Connection& connection) const;
};

/// The tables and views that a user can see, but for the system's own.
class Catalog {
public:
    explicit Catalog(Connection& connection);

    std::vector<std::string> names() const;

    /// By its whole name, or else without its schema, or else in any letter case. Throws if several fit equally.
    std::optional<TableName> find(const std::string& wanted) const;

    /// What comes before a dot is a schema only if there is one of that name. Throws if the name is taken.
    TableName newTable(const std::string& wanted) const;

private:
    Connection& m_connection;
    std::vector<TableName> m_tables;
};

} // namespace onefold::odbc
