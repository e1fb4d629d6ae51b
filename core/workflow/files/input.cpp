#include "core/workflow/files/input.h"

#include "core/io/batch_collector.h"
#include "core/io/cell_shape.h"
#include "core/io/csv/reader.h"
#include "core/io/odbc/databases.h"
#include "core/io/paths.h"
#include "core/io/table_columns.h"
#include "core/io/text_source.h"
#include "core/io/xls/reader.h"
#include "core/io/xlsx/reader.h"
#include "core/store/other_database.h"
#include "core/store/project.h"
#include "core/text/normalize.h"
#include "core/workflow/files/location.h"

#include <fmt/core.h>

#include <array>
#include <numeric>

namespace onefold {
namespace {

using namespace std::string_view_literals;

void readProject(const Location& location, const ReadRequest& request, ReadReport& report, Progress& progress)
{
    const Project project(location.file);
    report = {.format = ReadReport::Format::Database, .options = request.options};
    std::string list;
    for (const TableInfo& info : project.tables()) {
        report.sheets.push_back(info.name);
        list += (list.empty() ? "" : ", ") + info.name;
    }
    if (request.options.sheet.empty() && report.sheets.size() != 1) {
        throw Error(fmt::format("Name a table, as in {}:TABLE. The project has {}.", location.file,
                                list.empty() ? "none" : list));
    }
    const TableInfo info = project.table(request.options.sheet.empty() ? list : request.options.sheet);
    report.options.sheet = info.name;
    if (info.isStale) {
        progress.notice(fmt::format(R"(The table "{}" was made from data that has changed since.)", info.name));
    }
    request.consume(withOnlyColumns(project.loadRows(info.version, progress), request.columns), 1);
}

void refuseOtherFormats(ByteSource& bytes)
{
    constexpr std::string_view markup = "a web page or XML, whatever its name says. Save it as .xlsx in a spreadsheet";
    constexpr std::string_view ancient = "a workbook older than Excel 95. Save it as .xlsx in a spreadsheet";
    constexpr std::string_view access = "an Access database. Read it through ODBC, as odbc:SOURCE:TABLE";
    static constexpr auto formats = std::to_array<std::pair<std::string_view, std::string_view>>(
        {{"\x1F\x8B", "compressed. Unpack it first"},
         {"%PDF-", "a PDF document. Ask for the table as .xlsx or CSV"},
         {"<?xml", markup},
         {"<html", markup},
         {"<HTML", markup},
         {"<table", markup},
         {"<!DOCTYPE", markup},
         {"\x09\x00\x04\x00"sv, ancient},
         {"\x09\x02\x06\x00"sv, ancient},
         {"\x09\x04\x06\x00"sv, ancient},
         {"\0\1\0\0Standard "sv, access}});
    for (const auto& [start, advice] : formats) {
        if (bytes.peek(start.size()) == start) {
            throw Error(fmt::format("{} is {}.", bytes.name(), advice));
        }
    }
}

void readAnyFormat(const Input& input, ReadRequest request, ReadReport& report, Progress& progress)
{
    request.options = input.options;
    request.columns = input.columns;
    request.keepRejects = input.keepRejects;
    if (input.text) {
        ByteSource bytes = ByteSource::ofText(input.location, *input.text);
        return readCsv(bytes, request, report, progress);
    }
    const Location location(input.location);
    if (!location.part.empty()) {
        request.options.sheet = location.part;
    }
    if (const auto address = DatabaseAddress::of(location.file)) {
        return readDatabaseTable({address->source, request.options.sheet}, request, report, progress);
    }
    if (location.isProject()) {
        return readProject(location, request, report, progress);
    }
    ByteSource bytes = ByteSource::open(location.file);
    if (constexpr auto start = "SQLite format 3\0"sv; bytes.peek(start.size()) == start) {
        return readDatabase(location.file, request, report, progress);
    }
    if (constexpr auto start = "PK\3\4"sv; bytes.peek(start.size()) == start) {
        return readWorkbook(bytes, request, report, progress);
    }
    if (isOldWorkbook(bytes)) {
        return readOldWorkbook(bytes, request, report, progress);
    }
    refuseOtherFormats(bytes);
    if (!location.part.empty()) {
        throw Error(
            fmt::format(R"({} is a text file, so it has no sheet or table "{}".)", location.file, location.part));
    }
    readCsv(bytes, request, report, progress);
}

void read(const Input& input, const ReadRequest& request, ReadReport& report, Progress& progress)
{
    bool endsWithTotals = false;
    const auto consume = [&](const Table& batch, double share) {
        endsWithTotals = batch.rowCount() == 0 ? endsWithTotals : looksLikeTotals(batch, batch.rowCount() - 1);
        request.consume(batch, share);
    };
    readAnyFormat(input, {.enoughRows = request.enoughRows, .consume = consume}, report, progress);
    if (endsWithTotals && report.format != ReadReport::Format::Database) {
        progress.notice(
            input.location +
            ": The last row looks like totals, but was read as a record. If it is none, take it out of the file.");
    }
}

/// A spreadsheet saves the empty columns around its table too.
Table withoutEmptyMargins(const Table& table, const ReadReport& report)
{
    const auto isMargin = [&](std::size_t index) {
        return table.column(index).byteCount() == 0 &&
               std::ranges::count(report.unnamedColumns, table.names()[index]) > 0;
    };
    std::size_t begin = 0;
    std::size_t end = table.columnCount();
    while (end > 1 && isMargin(end - 1)) {
        --end;
    }
    while (begin + 1 < end && isMargin(begin)) {
        ++begin;
    }
    Table inner;
    for (std::size_t index = begin; index < end; ++index) {
        inner.addColumn(table.names()[index], table, index);
    }
    return inner;
}

Table collect(const Input& input, std::size_t enoughRows, ReadReport& report, Progress& progress)
{
    BatchCollector collector;
    StatedKinds stored;
    const bool isWhole = enoughRows == ReadRequest().enoughRows;
    const auto consume = [&](const Table& batch, double share) {
        stored = statedKindsOf(batch);
        collector.add(batch, isWhole ? share : 0);
    };
    read(input, {.enoughRows = enoughRows, .consume = consume}, report, progress);
    Table rows = input.columns.empty() ? withoutEmptyMargins(collector.take(), report) : collector.take();
    setStatedKinds(rows, input.kinds);
    addStatedKinds(rows, stored);
    return rows;
}

} // namespace

InputTable readInput(const Input& input, Progress& progress)
{
    InputTable result;
    result.rows = collect(input, ReadRequest().enoughRows, result.report, progress);
    return result;
}

ReadReport streamInput(const Input& input, Progress& progress, const std::function<void(const Table&)>& consume)
{
    ReadReport report;
    read(input, {.consume = [&](const Table& batch, double) { consume(batch); }}, report, progress);
    return report;
}

Preview previewInput(const Input& input, std::size_t mostRows)
{
    Progress progress;
    return previewInput(input, progress, mostRows);
}

Preview previewInput(const Input& input, Progress& progress, std::size_t mostRows)
{
    Preview preview{.report = {.options = input.options}};
    Input lenient = input;
    lenient.keepRejects = true;
    try {
        const Table rows = collect(lenient, mostRows, preview.report, progress);
        std::vector<Row> first(std::min(mostRows, rows.rowCount()));
        std::iota(first.begin(), first.end(), 0);
        preview.rows = rows.gathered(first);
    } catch (const Error& error) {
        preview.problem = error.what();
        preview.isEncodingProblem = dynamic_cast<const EncodingError*>(&error) != nullptr;
    }
    preview.notices = progress.notices();
    return preview;
}

std::span<const NamedEncoding> commonEncodings()
{
    static constexpr auto encodings = std::to_array<NamedEncoding>({{"UTF-8", "Unicode"},
                                                                    {"windows-1252", "Western European"},
                                                                    {"windows-1250", "Central European"},
                                                                    {"windows-1251", "Cyrillic"},
                                                                    {"windows-1253", "Greek"},
                                                                    {"windows-1254", "Turkish"},
                                                                    {"windows-1255", "Hebrew"},
                                                                    {"windows-1256", "Arabic"},
                                                                    {"windows-1257", "Baltic"},
                                                                    {"ISO-8859-15", "Western European"},
                                                                    {"macintosh", "Classic Mac"},
                                                                    {"IBM850", "DOS"},
                                                                    {"UTF-16LE", "Unicode"},
                                                                    {"UTF-16BE", "Unicode"},
                                                                    {"Shift_JIS", "Japanese"},
                                                                    {"GB18030", "Simplified Chinese"},
                                                                    {"Big5", "Traditional Chinese"},
                                                                    {"windows-949", "Korean"}});
    return encodings;
}

std::string fileOfLocation(const std::string& location)
{
    return Location(location).file;
}

std::string tableNameOfLocation(const std::string& location)
{
    if (const auto address = DatabaseAddress::of(location)) {
        return address->isQuery() || isBlank(address->table) ? "query"
                                                             : address->table.substr(address->table.find('.') + 1);
    }
    const Location parts(location);
    const std::string name = parts.part.empty() ? pathText(pathOf(parts.file).stem()) : parts.part;
    return name == "-" || isBlank(name) ? "table" : name;
}

Table rejectedRowsTable(std::span<const RejectedRow> rows)
{
    const auto columnOf = [&](auto cellOf) {
        return Column::generate(rows.size(), [&](Row row, std::string& text) { text = cellOf(rows[row]); });
    };
    Table table;
    table.addColumn("line", columnOf([](const RejectedRow& row) { return std::to_string(row.line); }));
    table.addColumn("reason", columnOf(std::mem_fn(&RejectedRow::reason)));
    table.addColumn("text", columnOf(std::mem_fn(&RejectedRow::text)));
    return table;
}

std::string readBytes(const std::string& path)
{
    ByteSource bytes = ByteSource::open(path);
    return readToEnd(bytes, bytes.size());
}

std::string readText(const std::string& path)
{
    ByteSource bytes = ByteSource::open(path);
    return TextSource(bytes, "").readAll();
}

} // namespace onefold
