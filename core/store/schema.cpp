#include "core/store/schema.h"

#include <fmt/core.h>

namespace onefold {
namespace {

constexpr std::size_t applicationIdPlace = 68;
constexpr std::string_view applicationIdBytes = "1FLD";
constexpr std::int64_t applicationId = 0x31464C44;
constexpr std::int64_t firstFormat = 1;
constexpr std::int64_t newestFormat = 2;

constexpr const char* schema = R"(
CREATE TABLE onefold_table (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    version INTEGER, -- the present one; NULL once the table is removed
    view_name TEXT);
CREATE TABLE onefold_version (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    table_id INTEGER NOT NULL,
    rows_id INTEGER NOT NULL, -- its rows are in onefold_rows_<rows_id>: the first row_count, or those it lists
    row_count INTEGER NOT NULL,
    id_column TEXT NOT NULL,
    details TEXT NOT NULL, -- JSON: columns and origin
    saved_at TEXT NOT NULL,
    is_pinned INTEGER NOT NULL DEFAULT 0);
CREATE TABLE onefold_rejected (
    version INTEGER NOT NULL,
    position INTEGER NOT NULL,
    line INTEGER NOT NULL,
    reason TEXT NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (version, position)) WITHOUT ROWID;
CREATE TABLE onefold_document (
    id INTEGER PRIMARY KEY,
    kind TEXT NOT NULL,
    name TEXT NOT NULL,
    saved_at TEXT NOT NULL,
    content BLOB NOT NULL,
    UNIQUE (kind, name));
CREATE TABLE onefold_log (
    stream TEXT NOT NULL,
    sequence INTEGER NOT NULL,
    time TEXT NOT NULL,
    who TEXT NOT NULL,
    json TEXT NOT NULL,
    PRIMARY KEY (stream, sequence));
INSERT INTO onefold_document (kind, name, saved_at, content)
    VALUES ('project', 'identity', strftime('%Y-%m-%dT%H:%M:%SZ'), CAST(CAST(random() AS TEXT) AS BLOB));
)";

bool isProjectHeader(std::string_view header)
{
    return header.size() > applicationIdPlace && header.substr(applicationIdPlace).starts_with(applicationIdBytes);
}

/// No file yet, or a database of one page and so of no tables, as is left if creating a project is cut short.
bool isEmptyHeader(std::string_view header)
{
    using namespace std::string_view_literals;
    constexpr std::size_t journalKindPlace = 18;
    constexpr std::size_t pageCountPlace = 28;
    return header.empty() || (header.size() > applicationIdPlace && header.starts_with("SQLite format 3") &&
                              header[journalKindPlace] == 1 && header.substr(pageCountPlace, 4) == "\0\0\0\1"sv);
}

void create(Database& database)
{
    database.connection().exec("PRAGMA page_size = 32768; PRAGMA auto_vacuum = INCREMENTAL");
    database.write([&] {
        // Another program may have got there first.
        if (database.number("PRAGMA application_id") == 0) {
            database.connection().exec(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}; {}",
                                                   applicationId, firstFormat, schema));
        }
    });
}

} // namespace

void prepareProject(Database& database, bool mayCreate)
{
    const auto foreign = [&] { return Error(database.path() + " is not a Onefold project. It was left as it is."); };
    database.read([&] {
        // Even reading another program's database could change it, by completing its journal.
        if (const std::string header = database.fileHeader(); !isProjectHeader(header) && !isEmptyHeader(header)) {
            throw foreign();
        }
        if (mayCreate && database.number("PRAGMA page_count") <= 1) {
            create(database);
        }
        if (database.number("PRAGMA application_id") != applicationId) {
            throw foreign();
        }
        if (database.number("PRAGMA user_version") > newestFormat) {
            throw Error(database.path() + " was saved by a newer version of Onefold. Update Onefold to open it.");
        }
        database.run("SELECT count(*) FROM onefold_table");
        database.watchIdentity("SELECT content FROM onefold_document WHERE kind = 'project' AND name = 'identity'");
    });
}

void upgradeToFormat2(Database& database)
{
    if (database.number("PRAGMA user_version") < 2) {
        database.connection().exec(
            "CREATE TABLE onefold_row_list (version INTEGER PRIMARY KEY, stretches TEXT NOT NULL); "
            "PRAGMA user_version = 2");
    }
}

} // namespace onefold
