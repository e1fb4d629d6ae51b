#include "core/store/other_database.h"

#include "core/io/paths.h"
#include "core/io/sheet_choice.h"
#include "core/io/table_columns.h"
#include "core/io/text_source.h"
#include "core/store/database.h"
#include "core/text/utf8.h"

#include <fmt/core.h>
#include <sqlite3.h>

namespace onefold {
namespace {

constexpr std::size_t rowsPerBatch = 8192;
constexpr int stepsBetweenChecks = 100'000;
constexpr int lockWaitMilliseconds = 2000;

SQLite::Database connect(const std::string& path, std::string_view parameters = {})
{
    std::string address = "file:";
    for (const char c : pathText(resolvedPath(pathOf(path)))) {
        address += c == '%' || c == '?' || c == '#' ? fmt::format("%{:X}", +c) : std::string(1, c);
    }
    SQLite::Database database(address.append(parameters), SQLITE_OPEN_READONLY | SQLITE_OPEN_URI, lockWaitMilliseconds);
    // Views may call SQLite's own functions and quote text as it always allowed. Neither can change anything here.
    for (const int setting : {SQLITE_DBCONFIG_TRUSTED_SCHEMA, SQLITE_DBCONFIG_DQS_DML, SQLITE_DBCONFIG_DEFENSIVE}) {
        sqlite3_db_config(database.getHandle(), setting, 1, nullptr);
    }
    return database;
}

/// A database with a write-ahead log needs two files beside it, which cannot be made in a read-only folder. No other
/// program has it open then, or they would be there, so it is read without them.
SQLite::Database open(const std::string& path)
{
    SQLite::Database database = connect(path);
    const int status = database.tryExec("PRAGMA schema_version") & 0xFF;
    const auto isBeside = [&](const char* suffix) { return std::filesystem::exists(pathOf(path + suffix)); };
    if ((status != SQLITE_CANTOPEN && status != SQLITE_READONLY) || isBeside("-journal")) {
        return database;
    }
    if (!isBeside("-wal")) {
        return connect(path, "?immutable=1");
    }
    // In this mode the log's index is kept in memory.
    database = connect(path, fmt::format("?vfs={}-none", sqlite3_vfs_find(nullptr)->zName));
    database.exec("PRAGMA locking_mode = EXCLUSIVE");
    return database;
}

std::vector<std::string> tableNames(const SQLite::Database& database)
{
    std::vector<std::string> names;
    SQLite::Statement row(database, "SELECT name FROM sqlite_schema WHERE type IN ('table', 'view') AND name NOT GLOB "
                                    "'sqlite_*' AND name NOT GLOB 'onefold_*' ORDER BY type, rowid");
    while (row.executeStep()) {
        names.push_back(row.getColumn(0).getString());
    }
    return names;
}

std::string textOf(const SQLite::Column& value)
{
    if (value.isFloat()) {
        // SQLite's own text keeps only 15 digits.
        return fmt::format("{}", value.getDouble());
    }
    if (!value.isBlob()) {
        return value.getString();
    }
    std::string digits;
    for (const char byte : value.getString()) {
        digits += fmt::format("{:02X}", static_cast<unsigned char>(byte));
    }
    return digits;
}

/// SQLite keeps whatever bytes a program gave it as text.
class TableReader {
public:
    TableReader(SQLite::Database& database, std::string source, const std::string& encoding)
        : m_database(database), m_source(std::move(source)), m_encoding(encoding.empty() ? "UTF-8" : encoding),
          m_decoder(m_encoding)
    {
    }

    void read(const ReadRequest& request, ReadReport& report, Progress& progress)
    {
        SQLite::Statement row(m_database, selection(request, report, progress));
        bool hasMore = true;
        while (hasMore && m_rowCount < request.enoughRows) {
            std::vector<Column> columns(m_names.size());
            while (columns.front().size() < rowsPerBatch && (hasMore = step(row))) {
                for (std::size_t at = 0; at < columns.size(); ++at) {
                    columns[at].append(decoded(textOf(row.getColumn(static_cast<int>(at))), m_names[at]));
                }
            }
            Table batch;
            for (std::size_t at = 0; at < columns.size(); ++at) {
                batch.addColumn(m_names[at], std::move(columns[at]));
            }
            request.consume(batch, 0);
            progress.throwIfCancelled();
        }
    }

private:
    /// Of the wanted columns only, since another may hold pictures.
    std::string selection(const ReadRequest& request, ReadReport& report, Progress& progress)
    {
        const std::string from = " FROM " + quotedIdentifier(report.options.sheet) + " AS source";
        const SQLite::Statement all(m_database, "SELECT *" + from);
        std::vector<std::string> names;
        for (int index = 0; index < all.getColumnCount(); ++index) {
            names.push_back(decoded(all.getColumnName(index), "header"));
        }
        names = columnNames(names, m_source, report, progress);
        std::string list;
        for (const std::size_t index : wantedColumns(names, request.columns)) {
            list += list.empty() ? "source." : ", source.";
            list += quotedIdentifier(all.getColumnName(static_cast<int>(index)));
            m_names.push_back(names[index]);
        }
        return "SELECT " + list + from;
    }

    bool step(SQLite::Statement& row)
    {
        ++m_rowCount;
        const int status = row.tryExecuteStep();
        if (status == SQLITE_TOOBIG) {
            throw Error(fmt::format("{}, row {}: A cell is longer than {} MiB, which is the limit. Choose the other "
                                    "columns with --column.",
                                    m_source, m_rowCount, mostRowBytes >> 20));
        }
        if (status != SQLITE_ROW && status != SQLITE_DONE) {
            throw SQLite::Exception(m_database.getHandle(), status);
        }
        return status == SQLITE_ROW;
    }

    std::string decoded(std::string bytes, std::string_view column)
    {
        std::optional<std::string> text = isAscii(bytes) ? std::move(bytes) : m_decoder.decode(bytes);
        if (!text) {
            throw notInEncoding(fmt::format(R"({}, row {}, "{}")", m_source, m_rowCount, column), m_encoding);
        }
        return *std::move(text);
    }

    SQLite::Database& m_database;
    std::string m_source;
    std::string m_encoding;
    TextDecoder m_decoder;
    std::vector<std::string> m_names;
    std::size_t m_rowCount = 0;
};

} // namespace

void readDatabase(const std::string& path, const ReadRequest& request, ReadReport& report, Progress& progress)
{
    progress.begin("Reading");
    report = {.format = ReadReport::Format::Database, .options = request.options};
    try {
        SQLite::Database database = open(path);
        sqlite3_limit(database.getHandle(), SQLITE_LIMIT_LENGTH, static_cast<int>(mostRowBytes));
        // A view may take any time over its first row.
        sqlite3_progress_handler(
            database.getHandle(), stepsBetweenChecks,
            [](void* state) { return static_cast<Progress*>(state)->isCancelled() ? 1 : 0; }, &progress);
        report.sheets = tableNames(database);
        chooseSheet("table", path, report, progress);
        TableReader(database, path + ':' + report.options.sheet, request.options.encoding)
            .read(request, report, progress);
    } catch (const SQLite::Exception& failure) {
        progress.throwIfCancelled();
        if ((failure.getErrorCode() & 0xFF) == SQLITE_BUSY) {
            throw Error(path + " is locked by another program. Try again when it has finished.");
        }
        throw Error(fmt::format("Cannot read {}. SQLite says: {}.", path, failure.what()));
    }
}

} // namespace onefold
