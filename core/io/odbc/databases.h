#pragma once

#include "core/base/progress.h"
#include "core/io/odbc/address.h"
#include "core/io/read_request.h"

namespace onefold {

/// The server did not accept the user or the password, so asking for one may help.
class LoginError : public Error {
public:
    using Error::Error;
};

/// What is set up in this computer's ODBC.
std::vector<std::string> dataSourceNames();
std::vector<std::string> driverNames();

/// It is kept in memory until the program ends, and goes before one from the environment. An empty one is forgotten.
void usePassword(const DatabaseAddress& address, const std::string& password);

/// Throws unless a connection can be made.
void checkLogin(const DatabaseAddress& address);

/// The tables and views of a source, as an address names them.
std::vector<std::string> databaseTables(const DatabaseAddress& address, Progress& progress);

/// Reads a table or query in a transaction that is never committed. NULL is blank.
void readDatabaseTable(const DatabaseAddress& address, const ReadRequest& request, ReadReport& report,
                       Progress& progress);

} // namespace onefold
