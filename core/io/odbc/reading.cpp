#include "core/base/names.h"
#include "core/base/pipeline.h"
#include "core/io/odbc/catalog.h"
#include "core/io/odbc/statement.h"
#include "core/io/table_columns.h"
#include "core/text/normalize.h"

#include <fmt/format.h>

#include <numeric>

namespace onefold {
namespace {

using namespace odbc;

constexpr std::size_t rowsPerBatch = 8192;

/// Splits a row as PostgreSQL writes it: `(1,,"a ""b""")`. A value in quotes has its quotes and backslashes doubled.
void appendRecord(std::string_view record, std::span<Column> columns)
{
    std::size_t at = 1;
    std::string unquoted;
    for (Column& column : columns) {
        if (record.at(at) != '"') {
            const std::size_t end = std::min(record.find(',', at), record.size() - 1);
            column.append(record.substr(at, end - at));
            at = end + 1;
            continue;
        }
        unquoted.clear();
        for (++at; record.at(at) != '"' || record.at(at + 1) == '"'; ++at) {
            at += record[at] == '"' || record[at] == '\\' ? 1 : 0;
            unquoted += record[at];
        }
        column.append(unquoted);
        at += 2;
    }
}

using Columns = std::vector<Column>;

Columns splitRecords(const Column& records, std::size_t width)
{
    Columns columns(width);
    for (std::size_t row = 0; row < records.size(); ++row) {
        appendRecord(records[row], columns);
    }
    return columns;
}

class Reader {
public:
    Reader(Connection& connection, const ReadRequest& request, ReadReport& report, Progress& progress)
        : m_connection(connection), m_statement(connection), m_request(request), m_report(report), m_progress(progress)
    {
    }

    void readTable(const TableName& table)
    {
        const std::string from = " FROM " + table.sql(m_connection);
        if (m_connection.system() == System::PostgreSql) {
            return readRecords("SELECT *" + from);
        }
        // Only the wanted columns, since another may hold pictures.
        m_statement.run("SELECT *" + from + " WHERE 1 = 0");
        const std::vector<Statement::ColumnInfo> all = m_statement.columns();
        std::vector<std::string> list;
        for (const std::size_t index : chooseColumns(all)) {
            list.push_back(m_connection.quoted(all[index].name));
        }
        start(fmt::format("SELECT {}{}", fmt::join(list, ", "), from));
        std::vector<std::size_t> places(list.size());
        std::iota(places.begin(), places.end(), 0);
        readCells(places);
    }

    void readQuery(std::string_view query)
    {
        query = query.substr(0, query.find_last_not_of("; \t\r\n") + 1);
        if (m_connection.system() == System::PostgreSql) {
            return readRecords(query);
        }
        start(query);
        readCells(chooseColumns(m_statement.columns()));
    }

    std::size_t rowCount() const { return m_rowCount; }

private:
    std::vector<std::size_t> chooseColumns(std::span<const Statement::ColumnInfo> columns)
    {
        if (columns.empty()) {
            throw Error(fmt::format("{}: There are no columns to read.", m_connection.name()));
        }
        std::vector<std::string> names(columns.size());
        std::ranges::transform(columns, names.begin(), &Statement::ColumnInfo::name);
        names = columnNames(names, m_connection.name(), m_report, m_progress);
        std::vector<std::size_t> wanted = wantedColumns(names, m_request.columns);
        for (const std::size_t index : wanted) {
            m_names.push_back(names[index]);
        }
        return wanted;
    }

    /// Some drivers fetch the whole result before they give its first row.
    void start(std::string_view query)
    {
        if (const std::size_t limit = m_request.enoughRows; limit != ReadRequest().enoughRows) {
            if (m_connection.system() == System::MySql) {
                m_statement.run(fmt::format("SET sql_select_limit = {}", limit));
            } else {
                m_statement.call([&](SQLHSTMT handle) {
                    SQLSetStmtAttrW(handle, SQL_ATTR_MAX_ROWS, attributeValue(limit), 0);
                    return SQL_SUCCESS;
                });
            }
        }
        m_statement.run(query);
    }

    void readCells(std::span<const std::size_t> places)
    {
        const std::vector<Statement::ColumnInfo> columns = m_statement.columns();
        std::vector<std::size_t> leftToRight(places.size());
        std::iota(leftToRight.begin(), leftToRight.end(), 0);
        std::ranges::sort(leftToRight, {}, [&](std::size_t at) { return places[at]; });
        inBatches([&](std::size_t count) {
            Columns batch(places.size());
            for (; count > 0 && m_statement.nextRow(); --count, ++m_rowCount) {
                for (const std::size_t at : leftToRight) {
                    batch[at].append(m_statement.cell(places[at], columns[places[at]].type));
                }
            }
            return batch;
        });
    }

    /// PostgreSQL's driver drops time zones, and holds a whole result in memory. So the server writes each row as one
    /// text, which is faster too, and hands the rows over through a cursor.
    void readRecords(std::string_view query)
    {
        m_statement.run(fmt::format("SELECT * FROM ({}\n) AS query LIMIT 0", query));
        const std::vector<Statement::ColumnInfo> all = m_statement.columns();
        std::vector<std::size_t> numbers(all.size());
        std::iota(numbers.begin(), numbers.end(), 0);
        m_statement.run(
            fmt::format("DECLARE onefold NO SCROLL CURSOR FOR SELECT ROW(c{})::text FROM ({}\n) AS query (c{})",
                        fmt::join(chooseColumns(all), ", c"), query, fmt::join(numbers, ", c")));
        const auto fetch = [&](std::size_t count) {
            Columns records(1);
            m_statement.run(fmt::format("FETCH {} FROM onefold", count));
            for (; m_statement.nextRow(); ++m_rowCount) {
                records.front().append(m_statement.text(0, 4 * mostRowBytes));
            }
            return records;
        };
        inBatches(fetch, [&](Columns& batch) { batch = splitRecords(batch.front(), m_names.size()); });
    }

    /// `fetch` gives that many rows, or all that are left. Other cores see to them while it waits for the next.
    void inBatches(
        const std::function<Columns(std::size_t)>& fetch, const std::function<void(Columns&)>& unpack = [](Columns&) {})
    {
        m_progress.begin("Reading");
        std::vector<Columns> batches(3);
        bool hasMore = true;
        const auto fetchNext = [&](std::size_t slot) {
            if (!hasMore) {
                return false;
            }
            m_progress.throwIfCancelled();
            const std::size_t count = std::clamp<std::size_t>(m_request.enoughRows - m_rowCount, 1, rowsPerBatch);
            batches[slot] = fetch(count);
            hasMore = batches[slot].front().size() == count && m_rowCount < m_request.enoughRows;
            return true;
        };
        const auto handOver = [&](std::size_t slot) {
            Table batch;
            for (std::size_t at = 0; at < m_names.size(); ++at) {
                batch.addColumn(m_names[at], std::move(batches[slot][at]));
            }
            m_request.consume(batch, 0);
        };
        Pipeline{fetchNext, [&](std::size_t slot) { unpack(batches[slot]); }, handOver}.run(batches.size());
    }

    Connection& m_connection;
    Statement m_statement;
    const ReadRequest& m_request;
    ReadReport& m_report;
    Progress& m_progress;
    std::vector<std::string> m_names;
    std::size_t m_rowCount = 0;
};

/// A rollback does not undo everything, so the servers that can are told to refuse changes.
void forbidChanges(Connection& connection)
{
    if (connection.system() == System::PostgreSql) {
        connection.run("SET SESSION CHARACTERISTICS AS TRANSACTION READ ONLY");
    } else if (connection.system() == System::MySql) {
        connection.run("SET SESSION TRANSACTION READ ONLY");
    }
    connection.commit();
}

} // namespace

void readDatabaseTable(const DatabaseAddress& address, const ReadRequest& request, ReadReport& report,
                       Progress& progress)
{
    report = {.format = ReadReport::Format::Database, .options = request.options};
    Connection connection(address, progress);
    forbidChanges(connection);
    const Catalog catalog(connection);
    const std::optional<TableName> table = catalog.find(address.table);
    if (table || !address.isQuery()) {
        report.sheets = catalog.names();
    }
    Reader reader(connection, request, report, progress);
    try {
        if (table) {
            report.options.sheet = table->text();
            reader.readTable(*table);
        } else if (address.isQuery()) {
            reader.readQuery(address.table);
        } else if (isBlank(address.table)) {
            throw Error(fmt::format("Name a table or give a query, as in odbc:SOURCE:TABLE. {} has {}.",
                                    connection.name(),
                                    report.sheets.empty() ? "none" : fmt::to_string(fmt::join(report.sheets, ", "))));
        } else {
            throw Error({{connection.name(), unknownNameMessage("table", address.table, report.sheets)}});
        }
    } catch (const Statement::CellTooLong&) {
        throw Error(
            fmt::format("{}, row {}: A cell is longer than {} MiB, which is the limit. Choose the other columns "
                        "with --column or a query.",
                        connection.name(), reader.rowCount() + 1, mostRowBytes >> 20));
    }
}

} // namespace onefold
