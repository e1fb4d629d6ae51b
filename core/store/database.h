#pragma once

#include "core/base/error.h"

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>

#include <functional>
#include <mutex>

namespace onefold {

/// A connection to an SQLite file that threads take turns at, with SQLite's failures put in the user's words.
class Database {
public:
    enum class Access { Read, Write, Create };

    /// Reads nothing yet. Access::Write falls back to reading if the file is protected.
    Database(const std::string& path, Access access);

    const std::string& path() const { return m_path; }
    bool isReadOnly() const;
    /// Only within read or write.
    bool isInTransaction() const { return m_depth > 0; }

    /// The first bytes of the file as they lie on the disk, read without a lock and with no effect on the file.
    std::string fileHeader();

    template <typename Work>
    auto read(Work work)
    {
        const std::scoped_lock lock(m_mutex);
        try {
            return work();
        } catch (const SQLite::Exception& failure) {
            throw explain(failure);
        }
    }

    /// From now on, writing is refused if another file has been copied over this one: one for which `query` gives
    /// another number, or an older copy of it.
    void watchIdentity(std::string query);

    /// Runs `work` in a transaction, or in a savepoint of the one that is open.
    void write(const std::function<void()>& work);

    /// The rest is for use within read or write. Values are integers, text or Blob, and are copied.
    struct Blob {
        std::string_view bytes;
    };
    template <typename... Values>
    SQLite::Statement query(const std::string& sql, const Values&... values)
    {
        SQLite::Statement statement(m_connection, sql);
        [[maybe_unused]] int index = 0;
        (bind(statement, ++index, values), ...);
        return statement;
    }
    template <typename... Values>
    void run(const std::string& sql, const Values&... values)
    {
        for (SQLite::Statement statement = query(sql, values...); statement.executeStep();) {
        }
    }
    /// The first value of the first row; 0 if there is none.
    template <typename... Values>
    std::int64_t number(const std::string& sql, const Values&... values)
    {
        SQLite::Statement statement = query(sql, values...);
        return statement.executeStep() ? statement.getColumn(0).getInt64() : 0;
    }

    SQLite::Database& connection() { return m_connection; }
    Error damaged() const;

private:
    static void bind(SQLite::Statement& statement, int index, std::int64_t value);
    static void bind(SQLite::Statement& statement, int index, std::string_view value);
    static void bind(SQLite::Statement& statement, int index, Blob value);

    bool hasMoved() const;
    void refuseOtherFile();
    Error gone() const;
    Error explain(const SQLite::Exception& failure) const;

    std::string m_path;
    SQLite::Database m_connection;
    std::recursive_mutex m_mutex;
    int m_depth = 0;
    std::string m_identityQuery;
    std::int64_t m_identity = 0;
    std::string m_changeCount; ///< As the file's header had it last; its bytes sort as the number does.
};

/// `name` as an SQL identifier, whatever it holds.
std::string quotedIdentifier(std::string_view name);

/// The SQL for the present time, as it is stored.
inline constexpr std::string_view sqlNow = "strftime('%Y-%m-%dT%H:%M:%SZ')";

} // namespace onefold
