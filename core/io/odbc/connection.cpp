#include "core/io/odbc/connection.h"

#include "core/base/names.h"
#include "core/io/odbc/statement.h"
#include "core/text/characters.h"
#include "core/text/normalize.h"

#include <fmt/format.h>

#include <array>
#include <condition_variable>
#include <cstdlib>
#include <map>

namespace onefold {
namespace {

constexpr SQLULEN loginSeconds = 15;
constexpr std::chrono::milliseconds cancelDelay(40);

class Passwords {
public:
    static Passwords& instance()
    {
        static Passwords passwords;
        return passwords;
    }

    void set(const DatabaseAddress& address, const std::string& password)
    {
        const std::scoped_lock lock(m_mutex);
        m_typed[address.source] = password;
    }

    std::string of(const DatabaseAddress& address)
    {
        const std::scoped_lock lock(m_mutex);
        if (const std::string& typed = m_typed[address.source]; !typed.empty()) {
            return typed;
        }
        std::string variable = "ONEFOLD_ODBC_PASSWORD_";
        for (const char c : address.sourceName()) {
            variable += isAsciiLetter(c) ? static_cast<char>(lowerAscii(c) - 'a' + 'A') : isDigit(c) ? c : '_';
        }
        const char* value = std::getenv(variable.c_str());
        value = value != nullptr ? value : std::getenv("ONEFOLD_ODBC_PASSWORD");
        return value != nullptr ? value : "";
    }

private:
    std::mutex m_mutex;
    std::map<std::string, std::string> m_typed;
};

/// SQLDataSources and SQLDrivers take the same arguments.
std::vector<std::string> listed(decltype(&SQLDataSourcesW) list)
{
    const odbc::Handle environment;
    std::vector<std::string> names;
    std::array<SQLWCHAR, 512> name{};
    std::array<SQLWCHAR, 2048> details{};
    SQLSMALLINT length = 0;
    while (SQL_SUCCEEDED(list(environment.get(), names.empty() ? SQL_FETCH_FIRST : SQL_FETCH_NEXT, name.data(),
                              name.size(), &length, details.data(), details.size(), &length))) {
        names.push_back(odbc::narrow(name));
    }
    return names;
}

} // namespace

std::vector<std::string> dataSourceNames()
{
    return listed(SQLDataSourcesW);
}

std::vector<std::string> driverNames()
{
    return listed(SQLDriversW);
}

void usePassword(const DatabaseAddress& address, const std::string& password)
{
    Passwords::instance().set(address, password);
}

void checkLogin(const DatabaseAddress& address)
{
    Progress unseen;
    const odbc::Connection connection(address, unseen);
}

namespace odbc {

Connection::Connection(DatabaseAddress address, Progress& progress)
    : m_address(std::move(address)), m_password(Passwords::instance().of(m_address)), m_progress(progress)
{
    m_address.refusePassword();
    if (isBlank(m_address.source)) {
        throw Error(
            fmt::format("Name a data source, as in odbc:SOURCE:TABLE. This computer has {}.",
                        dataSourceNames().empty() ? "none" : fmt::to_string(fmt::join(dataSourceNames(), ", "))));
    }
    progress.begin("Connecting");
    connect({});
    const std::string product = textInfo(SQL_DBMS_NAME);
    m_system = product == "PostgreSQL"                       ? System::PostgreSql
               : product == "MariaDB" || product == "MySQL"  ? System::MySql
               : product.starts_with("Microsoft SQL Server") ? System::SqlServer
                                                             : System::Other;
    // Which settings a driver knows cannot be asked before connecting.
    if (m_system == System::PostgreSql || m_system == System::MySql) {
        SQLDisconnect(m_handle.get());
        connect(m_system == System::PostgreSql ? "LFConversion=0;Protocol=7.4-1;" : "NO_CACHE=1;CHARSET=utf8mb4;");
    }
    m_quote = trimmed(textInfo(SQL_IDENTIFIER_QUOTE_CHAR));
    SQLSetConnectAttrW(m_handle.get(), SQL_ATTR_AUTOCOMMIT, attributeValue(SQL_AUTOCOMMIT_OFF), 0);
    m_watcher = std::jthread([this](const std::stop_token& stop) { watchForCancelling(stop); });
}

Connection::~Connection()
{
    rollBack();
    SQLDisconnect(m_handle.get());
}

void Connection::connect(std::string_view settings)
{
    WideText text(m_address.connectionString().append(settings) +
                  (m_password.empty() ? "" : connectionSetting("PWD", m_password)));
    SQLSetConnectAttrW(m_handle.get(), SQL_ATTR_LOGIN_TIMEOUT, attributeValue(loginSeconds), 0);
    if (SQL_SUCCEEDED(SQLDriverConnectW(m_handle.get(), nullptr, text.data(), SQL_NTS, nullptr, 0, nullptr,
                                        SQL_DRIVER_NOPROMPT))) {
        return;
    }
    const auto [state, reason] = m_handle.diagnosis();
    if (const std::string wanted = settingOf(m_address.connectionString(), "DSN");
        state == "IM002" && !wanted.empty()) {
        throw Error(unknownNameMessage("ODBC data source", wanted, dataSourceNames()));
    }
    const std::string message = fmt::format("Cannot connect to {}: {}", name(), withoutPassword(reason));
    // PostgreSQL's driver gives one state for every failure to connect.
    if (state.starts_with("28") || normalized(reason).find("passwor") != std::string::npos ||
        reason.starts_with("Access denied")) {
        throw LoginError(message);
    }
    throw Error(message);
}

void Connection::watchForCancelling(const std::stop_token& stop)
{
    std::condition_variable_any never;
    std::unique_lock lock(m_mutex);
    while (!stop.stop_requested()) {
        if (m_running != SQL_NULL_HSTMT && m_progress.isCancelled()) {
            SQLCancel(m_running);
        }
        never.wait_for(lock, stop, cancelDelay, [] { return false; });
    }
}

std::string Connection::textInfo(SQLUSMALLINT kind) const
{
    std::array<SQLWCHAR, 512> text{};
    SQLSMALLINT length = 0;
    SQLGetInfoW(m_handle.get(), kind, text.data(), sizeof text, &length);
    return narrow(text);
}

std::size_t Connection::numberInfo(SQLUSMALLINT kind) const
{
    SQLUSMALLINT number = 0;
    SQLGetInfoW(m_handle.get(), kind, &number, sizeof number, nullptr);
    return number;
}

std::string Connection::quoted(std::string_view identifier) const
{
    if (identifier.find('\0') != std::string_view::npos ||
        (m_quote.empty() &&
         !std::ranges::all_of(identifier, [](char c) { return isAsciiLetter(c) || isDigit(c) || c == '_'; }))) {
        throw Error(fmt::format(R"({} cannot take the name "{}".)", name(), identifier));
    }
    std::string text = m_quote;
    for (const char c : identifier) {
        text.append(m_quote.starts_with(c) ? 2 : 1, c);
    }
    return text + m_quote;
}

void Connection::run(std::string_view sql)
{
    Statement(*this).run(sql);
}

void Connection::commit()
{
    if (!SQL_SUCCEEDED(SQLEndTran(SQL_HANDLE_DBC, m_handle.get(), SQL_COMMIT))) {
        fail(m_handle.diagnosis());
    }
}

void Connection::rollBack()
{
    SQLEndTran(SQL_HANDLE_DBC, m_handle.get(), SQL_ROLLBACK);
}

void Connection::fail(const Diagnosis& diagnosis) const
{
    m_progress.throwIfCancelled();
    // The classes of connection failures, and of PostgreSQL's shutdowns.
    const bool isLost = diagnosis.state.starts_with("08") || diagnosis.state.starts_with("57P");
    const std::string reason = withoutPassword(diagnosis.message);
    throw Error(isLost ? fmt::format("The connection to {} was lost, and nothing was changed: {}", name(), reason)
                       : fmt::format("{} says: {}", name(), reason));
}

/// A driver may quote the connection string.
std::string Connection::withoutPassword(std::string message) const
{
    constexpr std::string_view mask = "***";
    for (std::size_t at = 0; !m_password.empty() && (at = message.find(m_password, at)) != std::string::npos;) {
        message.replace(at, m_password.size(), mask);
        at += mask.size();
    }
    return message;
}

} // namespace odbc
} // namespace onefold
