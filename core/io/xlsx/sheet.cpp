#include "core/io/xlsx/sheet.h"

#include "core/base/pipeline.h"
#include "core/io/xlsx/cell_text.h"
#include "core/text/characters.h"
#include "core/text/normalize.h"

#include <map>
#include <numeric>
#include <utility>

namespace onefold::xlsx {
namespace {

/// From 0, of a reference such as `AB12`.
std::size_t columnOf(std::string_view reference)
{
    constexpr std::size_t mostLetters = 4;
    std::size_t number = 0;
    for (std::size_t at = 0; at < std::min(reference.size(), mostLetters) && isAsciiLetter(reference[at]); ++at) {
        number = 26 * number + static_cast<std::size_t>(lowerAscii(reference[at]) - 'a') + 1;
    }
    return std::max<std::size_t>(number, 1) - 1;
}

/// Of a reference such as `A1:B2`.
CellRange rangeOf(std::string_view reference)
{
    const auto lineOf = [](std::string_view cell) {
        return wholeNumber(cell.substr(cell.find_last_not_of("0123456789") + 1)).value_or(0);
    };
    const std::string_view first = reference.substr(0, reference.find(':'));
    const std::string_view last = reference.substr(reference.find(':') + 1);
    return {lineOf(first), lineOf(last), columnOf(first), columnOf(last)};
}

/// A program that cannot work out a formula may store 0 for it. In a column where all of them are 0, it has.
struct FormulaColumn {
    std::vector<Row> zeros;
    bool hasResults = false;
};

/// What some blocks of a sheet hold.
struct Rows {
    explicit Rows(TextBudget& budget) : cells(budget) {}

    SheetBuilder cells;
    std::vector<CellRange> merged;
    std::map<std::size_t, FormulaColumn> formulas;
    std::size_t formulasWithoutValue = 0;
    std::uint32_t lastLine = 0;
};

class BlockReader {
public:
    BlockReader(const SharedParts& shared, TextBudget& budget) : m_shared(shared), m_rows(budget) {}

    void scan(XmlScanner& xml)
    {
        using Token = XmlScanner::Token;
        for (Token token = xml.next(); token != Token::Done; token = xml.next()) {
            if (token == Token::Start && xml.name() == "c") {
                readCell(xml);
            } else if (token == Token::Start && xml.name() == "row") {
                startRow(wholeNumber(xml.attribute("r")));
            } else if (token == Token::End && xml.name() == "row") {
                endRow();
            } else if (token == Token::Start && xml.name() == "mergeCell") {
                m_rows.merged.push_back(rangeOf(xml.attribute("ref")));
            }
        }
    }

    void moveMergesTo(Rows& all)
    {
        all.merged.insert(all.merged.end(), m_rows.merged.begin(), m_rows.merged.end());
        m_rows.merged.clear();
    }

    void moveRowsTo(Rows& all, double share)
    {
        std::vector<std::uint32_t>& lines = m_rows.cells.lines();
        const Numbered first = std::exchange(m_firstNumbered, std::nullopt)
                                   .value_or(Numbered{.rowsBefore = lines.size(), .linesBefore = m_rows.lastLine});
        if (first.line != 0 && first.line <= std::uint64_t{all.lastLine} + first.linesBefore) {
            throw Damage("its rows are out of order");
        }
        for (std::uint32_t& line : std::span(lines).first(first.rowsBefore)) {
            line += all.lastLine;
        }
        all.lastLine = std::exchange(m_rows.lastLine, 0) + (first.line == 0 ? all.lastLine : 0);
        all.formulasWithoutValue += std::exchange(m_rows.formulasWithoutValue, 0);
        for (const auto& [index, column] : std::exchange(m_rows.formulas, {})) {
            FormulaColumn& whole = all.formulas[index];
            whole.hasResults = whole.hasResults || column.hasResults;
            for (const Row row : column.zeros) {
                whole.zeros.push_back(row + static_cast<Row>(all.cells.lines().size()));
            }
        }
        all.cells.append(m_rows.cells, share);
    }

private:
    /// A row need not give its number. Until one does, the lines of a block count from the block's start.
    struct Numbered {
        std::uint32_t line = 0;
        std::size_t rowsBefore = 0;
        std::uint32_t linesBefore = 0;
    };

    struct SharedCell {
        std::size_t column = 0;
        std::uint32_t index = 0;
    };

    void startRow(std::optional<std::uint32_t> number)
    {
        const std::uint32_t line = number.value_or(m_rows.lastLine + 1);
        if (line <= m_rows.lastLine) {
            throw Damage("its rows are out of order");
        }
        if (number && !m_firstNumbered) {
            m_firstNumbered = {line, m_rows.cells.lines().size(), m_rows.lastLine};
        }
        m_rows.lastLine = line;
        m_nextColumn = 0;
    }

    /// Shared strings lie all over the memory, so those of a row are fetched together.
    void endRow()
    {
        for (const SharedCell& cell : m_sharedCells) {
            prefetch(m_shared.strings[cell.index].data());
        }
        for (const SharedCell& cell : m_sharedCells) {
            m_rows.cells.add(cell.column, m_shared.strings[cell.index]);
        }
        m_sharedCells.clear();
        m_rows.cells.endRow(m_rows.lastLine);
    }

    void readCell(XmlScanner& xml)
    {
        std::size_t column = m_nextColumn;
        std::string_view type;
        std::string_view style;
        for (const auto& [name, value] : xml.attributes()) {
            if (name == "r" && !value.empty()) {
                column = columnOf(value);
            } else if (name == "t") {
                type = value;
            } else if (name == "s") {
                style = value;
            }
        }
        m_nextColumn = column + 1;
        m_cell.read(xml);
        if (m_cell.hasFormula()) {
            noteFormula(column, type);
        }
        if (m_cell.text().empty()) {
            return;
        }
        if (type != "s") {
            return m_rows.cells.add(column, valueOf(m_cell.text(), type, style));
        }
        const std::optional<std::uint32_t> index = wholeNumber(trimmed(m_cell.text()));
        if (!index || *index >= m_shared.strings.size()) {
            throw Damage("a cell refers to a text that is missing");
        }
        m_shared.strings.prefetchPlace(*index);
        m_sharedCells.push_back({column, *index});
    }

    void noteFormula(std::size_t column, std::string_view type)
    {
        if (m_cell.text().empty() && (type != "str" || !m_cell.hasValue())) {
            ++m_rows.formulasWithoutValue;
        } else if (m_shared.awaitsCalculation && m_cell.text() == "0") {
            m_rows.formulas[column].zeros.push_back(static_cast<Row>(m_rows.cells.lines().size()));
        } else if (m_shared.awaitsCalculation) {
            m_rows.formulas[column].hasResults = true;
        }
    }

    std::string_view valueOf(std::string_view stored, std::string_view type, std::string_view style)
    {
        if (type == "b") {
            return stored == "0" || stored == "false" ? "FALSE" : "TRUE";
        }
        if (!type.empty() && type != "n" && type != "d") {
            return stored;
        }
        static const NumberFormat general;
        const std::size_t index = wholeNumber(style).value_or(0);
        const NumberFormat& format = index < m_shared.formats.size() ? m_shared.formats[index] : general;
        return m_number = type == "d" ? format.textOfIso(trimmed(stored))
                                      : format.textOf(trimmed(stored), m_shared.countsFrom1904);
    }

    const SharedParts& m_shared;
    Rows m_rows;
    std::optional<Numbered> m_firstNumbered;
    std::size_t m_nextColumn = 0;
    std::vector<SharedCell> m_sharedCells; ///< Of the present row.
    CellText m_cell;
    std::string m_number;
};

SheetCells finish(Rows all)
{
    SheetCells cells = std::move(all.cells).finish();
    cells.merged = std::move(all.merged);
    cells.formulasWithoutValue = all.formulasWithoutValue;
    for (const auto& [index, column] : all.formulas) {
        if (!column.hasResults && index < cells.columns.size()) {
            std::vector<Row> rows(cells.lines.size() + 1);
            std::iota(rows.begin(), rows.end(), 0);
            for (const Row row : column.zeros) {
                rows[row] = noRow;
            }
            cells.columns[index] = cells.columns[index].gathered(std::span(rows).first(cells.lines.size()));
            cells.formulasWithoutValue += column.zeros.size();
        }
    }
    return cells;
}

} // namespace

SheetCells readSheet(Package& package, const SharedParts& shared, std::size_t sheet, Workbook::Extent extent,
                     TextBudget& budget)
{
    std::vector<std::unique_ptr<BlockReader>> readers(Pipeline::slotCount());
    std::ranges::generate(readers, [&] { return std::make_unique<BlockReader>(shared, budget); });
    Rows all(budget);
    std::atomic<bool> hasEnough = false;
    const auto scan = [&](std::size_t slot, XmlScanner& xml) {
        if (!hasEnough || xml.unread().find("mergeCell") != std::string_view::npos) {
            readers[slot]->scan(xml);
        }
    };
    const auto collect = [&](std::size_t slot, double share) {
        readers[slot]->moveMergesTo(all);
        if (!hasEnough) {
            readers[slot]->moveRowsTo(all, extent.enoughRows > mostSheetRows ? share : 0);
            hasEnough = all.cells.lines().size() > extent.enoughRows;
        }
        return extent.withMerges || !hasEnough;
    };
    package.read(shared.sheetParts[sheet], {{"row", "sheetData"}, scan, collect}, readers.size());
    return finish(std::move(all));
}

} // namespace onefold::xlsx
