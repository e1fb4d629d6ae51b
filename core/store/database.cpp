#include "core/store/database.h"

#include "core/io/paths.h"

#include <fmt/core.h>
#include <sqlite3.h>

namespace onefold {
namespace {

constexpr int lockWaitMilliseconds = 2000;
constexpr int headerBytes = 100;
constexpr std::size_t changeCountPlace = 24;

SQLite::Database connect(const std::string& path, Database::Access access)
{
    std::error_code ignored;
    // An absolute path is never taken for `:memory:` or a `file:` address.
    const std::filesystem::path file = absolutePath(pathOf(path));
    const bool exists = std::filesystem::exists(file, ignored);
    if (!exists && access != Database::Access::Create) {
        throw Error(fmt::format("Cannot open {}: there is no such file.", path));
    }
    const int flags = (access == Database::Access::Read ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE) |
                      (access == Database::Access::Create ? SQLITE_OPEN_CREATE : 0) | SQLITE_OPEN_NOMUTEX;
    try {
        return {pathText(file), flags, lockWaitMilliseconds};
    } catch (const SQLite::Exception&) {
        throw Error(exists ? fmt::format("Cannot open {}. Check that it is a file, and that you may read it.", path)
                           : fmt::format("Cannot create {}. Check that its folder exists and is writable.", path));
    }
}

} // namespace

Database::Database(const std::string& path, Access access) : m_path(path), m_connection(connect(path, access))
{
    for (const int setting : {SQLITE_DBCONFIG_DQS_DML, SQLITE_DBCONFIG_DQS_DDL, SQLITE_DBCONFIG_TRUSTED_SCHEMA,
                              SQLITE_DBCONFIG_ENABLE_TRIGGER}) {
        sqlite3_db_config(m_connection.getHandle(), setting, 0, nullptr);
    }
    sqlite3_db_config(m_connection.getHandle(), SQLITE_DBCONFIG_DEFENSIVE, 1, nullptr);
}

void Database::watchIdentity(std::string query)
{
    m_identityQuery = std::move(query);
    m_identity = number(m_identityQuery);
    m_changeCount = fileHeader().substr(changeCountPlace, 4);
}

/// Windows lets nobody remove or rename a file that is open.
bool Database::hasMoved() const
{
    int answer = 0;
    sqlite3_file_control(m_connection.getHandle(), "main", SQLITE_FCNTL_HAS_MOVED, &answer);
    return answer != 0;
}

/// Only at the start of a transaction, when no other program can be writing.
void Database::refuseOtherFile()
{
    if (m_identityQuery.empty()) {
        return;
    }
    const std::string header = fileHeader();
    if (header.size() < headerBytes || header.substr(changeCountPlace, 4) < m_changeCount ||
        number(m_identityQuery) != m_identity) {
        m_changeCount.assign(4, '\xFF');
        throw gone();
    }
    m_changeCount = header.substr(changeCountPlace, 4);
}

bool Database::isReadOnly() const
{
    return sqlite3_db_readonly(m_connection.getHandle(), "main") == 1;
}

std::string Database::fileHeader()
{
    // Through SQLite's own descriptor, since closing another one would drop this process's locks on the file.
    sqlite3_file* file = nullptr;
    sqlite3_file_control(m_connection.getHandle(), "main", SQLITE_FCNTL_FILE_POINTER, static_cast<void*>(&file));
    sqlite3_int64 size = 0;
    file->pMethods->xFileSize(file, &size);
    std::string header(static_cast<std::size_t>(std::min<sqlite3_int64>(size, headerBytes)), '\0');
    file->pMethods->xRead(file, header.data(), static_cast<int>(header.size()), 0);
    return header;
}

void Database::write(const std::function<void()>& work)
{
    read([&] {
        const bool isOutermost = m_depth == 0;
        // A full disk ends the whole transaction; what follows must not be committed on its own.
        if (!isOutermost && sqlite3_get_autocommit(m_connection.getHandle()) != 0) {
            throw SQLite::Exception("The transaction has failed", SQLITE_IOERR);
        }
        m_connection.exec(isOutermost ? "BEGIN IMMEDIATE" : "SAVEPOINT part");
        ++m_depth;
        try {
            if (isOutermost) {
                refuseOtherFile();
            }
            work();
            // SQLite would write on into a file that no longer has a name.
            if (isOutermost && hasMoved()) {
                throw gone();
            }
            m_connection.exec(isOutermost ? "COMMIT" : "RELEASE part");
            if (isOutermost && !m_identityQuery.empty()) {
                m_changeCount = fileHeader().substr(changeCountPlace, 4);
            }
            --m_depth;
        } catch (...) {
            m_connection.tryExec(isOutermost ? "ROLLBACK" : "ROLLBACK TO part; RELEASE part");
            --m_depth;
            throw;
        }
    });
}

void Database::bind(SQLite::Statement& statement, int index, std::int64_t value)
{
    statement.bind(index, value);
}

void Database::bind(SQLite::Statement& statement, int index, std::string_view value)
{
    statement.bind(index, std::string(value));
}

void Database::bind(SQLite::Statement& statement, int index, Blob value)
{
    const auto size = static_cast<int>(std::min<std::size_t>(value.bytes.size(), std::numeric_limits<int>::max()));
    statement.bind(index, size == 0 ? "" : value.bytes.data(), size);
}

Error Database::damaged() const
{
    return Error(fmt::format("{} is damaged. It was left as it is; restore it from a backup.", m_path));
}

Error Database::gone() const
{
    return Error(fmt::format("{} was moved, removed or replaced while it was open, so this change was not saved. Open "
                             "the project again.",
                             m_path));
}

Error Database::explain(const SQLite::Exception& failure) const
{
    if (hasMoved()) {
        return gone();
    }
    switch (failure.getErrorCode() & 0xFF) {
    case SQLITE_BUSY:
    case SQLITE_LOCKED:
        return Error(fmt::format("{} is locked by another program. Nothing was changed; try again when it has "
                                 "finished.",
                                 m_path));
    case SQLITE_READONLY:
    case SQLITE_CANTOPEN:
        return Error(fmt::format("{} or its folder is read-only. Nothing was changed; work on a copy.", m_path));
    case SQLITE_FULL:
    case SQLITE_IOERR:
        return Error(fmt::format("The disk that holds {} is full or cannot be reached. Nothing was changed.", m_path));
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
        return damaged();
    default:
        return Error(fmt::format("Cannot use {}: {}.", m_path, failure.what()));
    }
}

std::string quotedIdentifier(std::string_view name)
{
    std::string quoted = "\"";
    for (const char c : name) {
        quoted.append(c == '"' ? 2 : 1, c == '\0' ? ' ' : c);
    }
    return quoted + '"';
}

} // namespace onefold
