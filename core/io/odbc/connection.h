#pragma once

#include "core/io/odbc/api.h"
#include "core/io/odbc/databases.h"

#include <mutex>
#include <thread>

namespace onefold::odbc {

/// The systems whose drivers or SQL need more than ODBC's own rules.
enum class System { PostgreSql, MySql, SqlServer, Other };

/// A connection with a transaction open, which is rolled back unless it is committed.
class Connection {
public:
    /// Cancelling `progress` stops the statement that the server is working on.
    Connection(DatabaseAddress address, Progress& progress);
    ~Connection();

    System system() const { return m_system; }
    /// For messages.
    std::string name() const { return m_address.sourceName(); }
    std::string textInfo(SQLUSMALLINT kind) const;
    std::size_t numberInfo(SQLUSMALLINT kind) const;
    std::string quoted(std::string_view identifier) const;

    void run(std::string_view sql);
    void commit();
    void rollBack();

private:
    friend class Statement;

    void connect(std::string_view settings);
    void watchForCancelling(const std::stop_token& stop);
    [[noreturn]] void fail(const Diagnosis& diagnosis) const;
    std::string withoutPassword(std::string message) const;

    DatabaseAddress m_address;
    std::string m_password;
    Progress& m_progress;
    Handle m_environment;
    Handle m_handle{SQL_HANDLE_DBC, m_environment};
    System m_system = System::Other;
    std::string m_quote;
    std::mutex m_mutex;
    SQLHSTMT m_running = SQL_NULL_HSTMT;
    std::jthread m_watcher;
};

} // namespace onefold::odbc
