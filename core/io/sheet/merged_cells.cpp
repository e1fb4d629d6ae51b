#include "core/io/sheet/merged_cells.h"

#include "core/io/cell_shape.h"

#include <set>

namespace onefold {
namespace {

bool hasRepeatedCell(const SampleRow& row)
{
    std::set<std::string_view> seen;
    return std::ranges::any_of(row.cells,
                               [&](const std::string& cell) { return !cell.empty() && !seen.insert(cell).second; });
}

} // namespace

MergedCells::MergedCells(const SheetCells& cells) : m_cells(cells), m_ranges(cells.merged)
{
    std::erase_if(m_ranges, [&](const CellRange& range) { return range.firstColumn >= cells.columns.size(); });
    for (CellRange& range : m_ranges) {
        range.lastColumn = std::clamp(range.lastColumn, range.firstColumn, cells.columns.size() - 1);
    }
    std::ranges::sort(m_ranges, {},
                      [](const CellRange& range) { return std::pair(range.firstColumn, range.firstLine); });
}

TableLayout MergedCells::withWholeHeader(TableLayout layout, std::span<const SampleRow> sample,
                                         bool mayStartHigher) const
{
    if (layout.body != layout.header + 1 || m_ranges.empty()) {
        return layout;
    }
    const SampleRow& header = sample[layout.header];
    if (mayStartHigher && layout.header > 0) {
        const SampleRow& above = sample[layout.header - 1];
        if (joinsRows(above, header) || (groupsColumns(above, header) && hasRepeatedCell(header))) {
            return {layout.header - 1, layout.body};
        }
    }
    // Merged cells alone are no proof: one heading may span the given and family names of the first record.
    if (layout.body < sample.size() && std::ranges::none_of(sample[layout.body].cells, looksLikeValue)) {
        const SampleRow& below = sample[layout.body];
        if (joinsRows(header, below) ||
            (groupsColumns(header, below) && std::ranges::count_if(below.cells, looksLikeHeading) > 1)) {
            return {layout.header, layout.body + 1};
        }
    }
    return layout;
}

void MergedCells::spreadHeadings(std::span<SampleRow> header) const
{
    for (SampleRow& row : header) {
        for (const CellRange& range : startingOn(row.line)) {
            for (std::size_t at = range.firstColumn + 1; at <= range.lastColumn && at < row.cells.size(); ++at) {
                if (!row.cells[at].empty()) {
                    break;
                }
                row.cells[at] = row.cells[range.firstColumn];
            }
        }
    }
}

Column MergedCells::gathered(std::size_t column, std::vector<Row> rows, TextBudget& budget) const
{
    const Column& cells = m_cells.columns[column];
    const auto ranges = std::ranges::equal_range(m_ranges, column, {}, &CellRange::firstColumn);
    auto range = ranges.begin();
    Row top = noRow;
    for (auto row = rows.begin(); row != rows.end() && range != ranges.end(); ++row) {
        if (*row == noRow) {
            continue;
        }
        const std::uint32_t line = m_cells.lines[*row];
        for (; range != ranges.end() && range->lastLine < line; ++range) {
            top = noRow;
        }
        if (range != ranges.end() && range->firstLine == line) {
            top = *row;
        } else if (top != noRow && cells[*row].empty()) {
            budget.spend(cells[top].size());
            *row = top;
        }
    }
    return cells.gathered(rows);
}

std::vector<CellRange> MergedCells::startingOn(std::uint64_t line) const
{
    std::vector<CellRange> ranges;
    std::ranges::copy_if(m_ranges, std::back_inserter(ranges),
                         [&](const CellRange& range) { return range.firstLine == line; });
    return ranges;
}

/// Whether a filled cell of one row reaches down into the next.
bool MergedCells::joinsRows(const SampleRow& upper, const SampleRow& lower) const
{
    return upper.filledCount() > 1 && lower.filledCount() > 0 &&
           std::ranges::any_of(startingOn(upper.line), [&](const CellRange& range) {
               return range.lastLine == lower.line && !upper.cells[range.firstColumn].empty();
           });
}

/// Whether a cell of one row spans some filled cells of the next, but not all as a title does.
bool MergedCells::groupsColumns(const SampleRow& upper, const SampleRow& lower) const
{
    return upper.filledCount() > 1 && lower.filledCount() > upper.filledCount() &&
           std::ranges::any_of(startingOn(upper.line), [&](const CellRange& range) {
               return range.lastColumn > range.firstColumn && !lower.cells[range.lastColumn].empty();
           });
}

} // namespace onefold
