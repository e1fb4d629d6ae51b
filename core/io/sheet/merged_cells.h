#pragma once

#include "core/io/sheet/sheet_cells.h"
#include "core/io/table_layout.h"

namespace onefold {

/// A sheet keeps the text of merged cells in the first of them only.
class MergedCells {
public:
    explicit MergedCells(const SheetCells& cells);

    /// Adds the row above or below a header of one row, where the merged cells show that it belongs to it.
    TableLayout withWholeHeader(TableLayout layout, std::span<const SampleRow> sample, bool mayStartHigher) const;

    /// Gives a heading to every column that it spans.
    void spreadHeadings(std::span<SampleRow> header) const;

    /// The cells of `column` at `rows`, where one that is merged downwards stands in each of its rows.
    Column gathered(std::size_t column, std::vector<Row> rows, TextBudget& budget) const;

private:
    std::vector<CellRange> startingOn(std::uint64_t line) const;
    bool joinsRows(const SampleRow& upper, const SampleRow& lower) const;
    bool groupsColumns(const SampleRow& upper, const SampleRow& lower) const;

    const SheetCells& m_cells;
    std::vector<CellRange> m_ranges; ///< By first column, then first line.
};

} // namespace onefold
