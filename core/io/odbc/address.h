#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace onefold {

/// `odbc:SOURCE:TABLE` taken apart.
struct DatabaseAddress {
    static constexpr std::string_view prefix = "odbc:";

    /// Nothing if `location` is a file's.
    static std::optional<DatabaseAddress> of(std::string_view location);

    std::string source; ///< The name of a data source, or a connection string.
    std::string table;  ///< Or a query. May be empty.

    std::string location() const;
    /// For people: the data source, or else the database or server that the connection string names.
    std::string sourceName() const;
    std::string connectionString() const;
    bool isQuery() const;
    /// Throws if the source holds a password, which would end up in projects and messages.
    void refusePassword() const;
};

/// For people: `people.csv` for `data/people.csv`, and `people in crm` for `odbc:crm:people`.
std::string shortNameOfLocation(const std::string& location);

/// A connection string for that driver, for the user to complete.
std::string connectionStringFor(std::string_view driver);

/// `KEY=VALUE;`, in braces if the value needs them.
std::string connectionSetting(std::string_view key, std::string_view value);

/// Empty if the connection string does not set it.
std::string settingOf(std::string_view connectionString, std::string_view key);

} // namespace onefold
