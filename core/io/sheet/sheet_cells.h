#pragma once

#include "core/table/column.h"

#include <atomic>
#include <vector>

namespace onefold {

inline constexpr std::size_t mostSheetRows = 1'048'576;

/// Lines count from 1 and columns from 0. Both ends are included.
struct CellRange {
    std::uint32_t firstLine = 0;
    std::uint32_t lastLine = 0;
    std::size_t firstColumn = 0;
    std::size_t lastColumn = 0;
};

/// The rows of a sheet that have a filled cell.
struct SheetCells {
    std::vector<Column> columns;
    std::vector<std::uint32_t> lines; ///< By row: its number in the sheet.
    std::vector<CellRange> merged;
    std::size_t formulasWithoutValue = 0;
};

/// One stored text may stand in any number of cells, so that a tiny file could fill the memory.
class TextBudget {
public:
    static constexpr std::uint64_t mostBytes = std::uint64_t{2} << 30;
    /// Real sheets pack about ten to one.
    static constexpr std::uint64_t highestPacking = 300;

    TextBudget(std::string source, std::uint64_t fileBytes);

    const std::string& source() const { return m_source; }
    /// From any thread.
    void spend(std::uint64_t bytes);
    [[noreturn]] void refuse() const;

private:
    std::string m_source;
    std::uint64_t m_limit;
    std::atomic<std::uint64_t> m_spent = 0;
};

/// Gathers cells that come row by row.
class SheetBuilder {
public:
    explicit SheetBuilder(TextBudget& budget) : m_budget(budget) {}

    void add(std::size_t column, std::string_view value);
    /// A row of only blanks is dropped.
    void endRow(std::uint32_t line);
    /// Moves the rows of `later` below these. `share` is how much of the sheet has been read with them.
    void append(SheetBuilder& later, double share);

    std::vector<std::uint32_t>& lines() { return m_cells.lines; }
    SheetCells finish() &&;

private:
    void checkSpan() const;

    TextBudget& m_budget;
    SheetCells m_cells;
    std::size_t m_unspentBytes = 0;
    std::size_t m_filledWidth = 0;
    bool m_isRowFilled = false;
    bool m_hasSpaces = false;
};

/// `AB` for 27.
std::string columnLetters(std::size_t column);

} // namespace onefold
