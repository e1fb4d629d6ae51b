#include "core/io/sheet/workbook.h"

#include "core/base/names.h"
#include "core/base/parallel.h"
#include "core/io/sheet/merged_cells.h"
#include "core/io/sheet_choice.h"
#include "core/io/table_columns.h"

#include <fmt/core.h>

namespace onefold {
namespace {

constexpr std::size_t sheetsTried = 20;

/// Passes over hidden and empty sheets, and over a cover note if a table follows it.
std::size_t usualSheet(Workbook& workbook, TextBudget& budget)
{
    constexpr std::size_t longestNote = 5;
    const std::vector<Workbook::Sheet> sheets = workbook.sheets();
    std::optional<std::size_t> note;
    for (std::size_t index = 0; index < std::min(sheets.size(), sheetsTried) && sheets.size() > 1; ++index) {
        const SheetCells start =
            sheets[index].isHidden ? SheetCells() : workbook.read(index, {longestNote, false}, budget);
        if (start.lines.size() > (start.columns.size() > 1 ? 1 : longestNote)) {
            return index;
        }
        if (!note && !start.lines.empty()) {
            note = index;
        }
    }
    return note.value_or(0);
}

/// With one empty row for each gap, since a gap sets a title apart.
std::vector<SampleRow> sampleOf(const SheetCells& cells, std::size_t skipLines)
{
    const auto first = static_cast<std::size_t>(std::ranges::upper_bound(cells.lines, skipLines) - cells.lines.begin());
    std::vector<SampleRow> rows;
    for (std::size_t row = first; row < std::min(cells.lines.size(), first + rowsSampled); ++row) {
        if (!rows.empty() && rows.back().line + 1 < cells.lines[row]) {
            rows.push_back({rows.back().line + 1, {""}});
        }
        SampleRow& sample = rows.emplace_back(SampleRow{cells.lines[row]});
        for (const Column& column : cells.columns) {
            sample.cells.emplace_back(column[row]);
        }
    }
    return rows;
}

std::vector<Row> rowsFrom(std::uint64_t firstLine, const SheetCells& cells, bool keepEmptyRows)
{
    std::vector<Row> rows;
    for (Row row = 0; row < cells.lines.size(); ++row) {
        if (cells.lines[row] >= firstLine) {
            if (keepEmptyRows && cells.lines[row] <= mostSheetRows) {
                rows.resize(cells.lines[row] - firstLine, noRow);
            }
            rows.push_back(row);
        }
    }
    return rows;
}

} // namespace

void readSheetTable(Workbook& workbook, TextBudget& budget, const ReadRequest& request, ReadReport& report,
                    Progress& progress)
{
    const ReadOptions& options = request.options;
    const std::string& source = budget.source();
    for (const Workbook::Sheet& sheet : workbook.sheets()) {
        report.sheets.push_back(sheet.name);
    }
    const std::size_t index =
        chooseSheet("sheet", source, report, progress, options.sheet.empty() ? usualSheet(workbook, budget) : 0);
    const std::size_t skipLines = options.skipLines.value_or(0);
    SheetCells cells =
        workbook.read(index, {std::max(request.enoughRows, request.enoughRows + skipLines + rowsSampled)}, budget);
    if (cells.formulasWithoutValue > 0) {
        progress.notice(fmt::format("{}: {} with a formula but no computed value, left blank. Open and save the "
                                    "workbook in a spreadsheet to work them out.",
                                    source, counted(cells.formulasWithoutValue, "cell")));
    }
    std::vector<SampleRow> sample = sampleOf(cells, skipLines);
    if (sample.empty()) {
        throw Error(fmt::format(R"({}: There is no table: the sheet "{}" is empty.)", source, report.options.sheet));
    }

    const MergedCells merged(cells);
    TableLayout layout = TableLayout::find(sample, options);
    layout = options.headerRows ? layout : merged.withWholeHeader(layout, sample, !options.skipLines);
    layout.report(sample, report.options, source, progress);
    merged.spreadHeadings(std::span(sample).subspan(layout.header, layout.body - layout.header));
    const std::vector<std::string> names = columnNames(layout.headings(sample), source, report, progress);
    const std::uint64_t firstLine =
        layout.body > layout.header ? sample[layout.body - 1].line + 1 : sample[layout.body].line;
    const std::vector<Row> rows = rowsFrom(firstLine, cells, options.keepEmptyRows);

    const std::vector<std::size_t> wanted = wantedColumns(names, request.columns);
    parallelFor(wanted.size(),
                [&](std::size_t at) { cells.columns[wanted[at]] = merged.gathered(wanted[at], rows, budget); });
    Table table;
    for (const std::size_t column : wanted) {
        table.addColumn(names[column], std::move(cells.columns[column]));
    }
    request.consume(table, 1);
}

} // namespace onefold
