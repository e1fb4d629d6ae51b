#include "core/io/table_layout.h"

#include "core/base/names.h"
#include "core/io/cell_shape.h"
#include "core/text/normalize.h"

#include <fmt/core.h>

namespace onefold {
namespace {

using Rows = std::span<const SampleRow>;

constexpr std::size_t mostTitleRows = 30;
constexpr std::size_t rowsCompared = 30;

std::size_t nextFilled(Rows rows, std::size_t at)
{
    while (at < rows.size() && rows[at].filledCount() == 0) {
        ++at;
    }
    return std::min(at, rows.size());
}

Rows rowsBelow(Rows rows, std::size_t at)
{
    return rows.subspan(at + 1, std::min(rowsCompared, rows.size() - at - 1));
}

/// Whether nearly all that the rows hold in a column is numbers, dates and the like.
bool holdsValues(Rows rows, std::size_t column)
{
    std::size_t filled = 0;
    std::size_t values = 0;
    for (const SampleRow& row : rows) {
        if (column < row.cells.size() && !trimmed(row.cells[column]).empty()) {
            ++filled;
            values += looksLikeValue(row.cells[column]) ? 1 : 0;
        }
    }
    return values > 0 && 5 * values >= 4 * filled;
}

/// What a row's cells say about it, set against the rows below.
struct Evidence {
    std::size_t labelsOverValues = 0;
    std::size_t values = 0;
    std::size_t valuesOverValues = 0;
    bool hasHeadingWord = false;

    Evidence(Rows rows, std::size_t at)
    {
        const std::vector<std::string>& cells = rows[at].cells;
        for (std::size_t column = 0; column < cells.size(); ++column) {
            if (trimmed(cells[column]).empty()) {
                continue;
            }
            const bool isValue = looksLikeValue(cells[column]);
            values += isValue ? 1 : 0;
            if (holdsValues(rowsBelow(rows, at), column)) {
                ++(isValue ? valuesOverValues : labelsOverValues);
            }
            hasHeadingWord = hasHeadingWord || looksLikeHeading(cells[column]);
        }
    }

    bool suggestsHeader() const { return hasHeadingWord || labelsOverValues > 0; }
};

/// As over the columns of a pivot table.
bool hasRunOfYears(const SampleRow& row)
{
    const auto yearOf = [](const std::string& cell) {
        return cell.size() == 4 && (cell.starts_with("19") || cell.starts_with("20")) ? std::atoi(cell.c_str()) : 0;
    };
    return std::ranges::adjacent_find(row.cells, [&](const std::string& a, const std::string& b) {
               return std::abs(yearOf(a) - yearOf(b)) == 1;
           }) != row.cells.end();
}

bool isData(Rows rows, std::size_t at)
{
    const Evidence evidence(rows, at);
    return evidence.valuesOverValues > 0 && !evidence.suggestsHeader() && !hasRunOfYears(rows[at]);
}

/// A row that might be the first of a table with titles above it.
class Candidate {
public:
    Candidate(Rows rows, std::size_t at)
        : m_rows(rows), m_row(rows[at]), m_evidence(rows, at), m_standsApart(rows[at - 1].filledCount() == 0)
    {
        // One row with too many fields must not turn the rows above it into a title.
        std::size_t asWide = 0;
        std::size_t narrower = 0;
        for (const SampleRow& row : rowsBelow(rows, at)) {
            (row.cells.size() < m_row.cells.size() ? narrower : asWide) += row.filledCount() > 0 ? 1 : 0;
        }
        m_fitsRowsBelow = asWide > narrower || (m_standsApart && narrower == 0);
    }

    /// Whether the row at `at` could be a title, a note or a comment above this one.
    bool hasAsTitle(std::size_t at) const
    {
        const std::size_t filled = m_rows[at].filledCount();
        if (filled == 0 || !m_fitsRowsBelow) {
            return filled == 0;
        }
        const std::size_t width = m_row.filledCount();
        const bool isHeaderLike = m_evidence.values == 0 && m_evidence.suggestsHeader();
        const Evidence title(m_rows, at);
        if (m_rows[at].cells.front().starts_with("# ") && !m_row.cells.front().starts_with('#')) {
            return (filled == 1 && width > 1) || (isHeaderLike && (filled < width || !title.hasHeadingWord));
        }
        if (isHeaderLike) {
            const bool isHeaderToo = title.values == 0 && title.hasHeadingWord && 2 * filled > width;
            const bool topsOneColumn = at == 0 && filled == 1 && m_standsApart && m_evidence.hasHeadingWord;
            return (!isHeaderToo || m_standsApart) && (filled < width || topsOneColumn);
        }
        return filled == 1 && width > 1 && (m_standsApart || (!title.hasHeadingWord && m_evidence.values == 0));
    }

private:
    Rows m_rows;
    const SampleRow& m_row;
    Evidence m_evidence;
    bool m_standsApart;
    bool m_fitsRowsBelow = false;
};

std::size_t guessStart(Rows rows)
{
    const std::size_t first = nextFilled(rows, 0);
    std::size_t start = first;
    for (std::size_t at = nextFilled(rows, first + 1); at < std::min(rows.size(), first + mostTitleRows);
         at = nextFilled(rows, at + 1)) {
        // Most rows are ruled out by this alone, which spares looking at their cells.
        const SampleRow& top = rows[start];
        if (top.filledCount() >= std::max<std::size_t>(rows[at].filledCount(), 2) &&
            !top.cells.front().starts_with('#')) {
            continue;
        }
        const Candidate candidate(rows, at);
        std::size_t above = first;
        while (above < at && candidate.hasAsTitle(above)) {
            ++above;
        }
        start = above == at ? at : start;
    }
    return start;
}

std::size_t guessHeaderRows(Rows rows, std::size_t start)
{
    if (isData(rows, start)) {
        return 0;
    }
    const bool isRepeated = start + 1 < rows.size() && rows[start + 1].cells == rows[start].cells;
    return isRepeated && rows[start].filledCount() > 1 && Evidence(rows, start + 1).suggestsHeader() ? 2 : 1;
}

/// The row that looks most like a header may be the last of several, below headings that span groups of columns.
std::size_t startOfTallHeader(Rows rows, std::size_t start, std::size_t headerRows)
{
    for (std::size_t moves = 1; moves < headerRows && start > 0 && rows[start - 1].filledCount() > 0; ++moves) {
        const std::size_t last = start + headerRows - 1;
        const SampleRow& above = rows[start - 1];
        const bool isLikeTitle = above.filledCount() == 1 && !trimmed(above.cells.front()).empty();
        if (last < rows.size() && (Evidence(rows, last).suggestsHeader() || (isLikeTitle && !isData(rows, last)))) {
            break;
        }
        --start;
    }
    return start;
}

} // namespace

std::size_t SampleRow::filledCount() const
{
    return static_cast<std::size_t>(
        std::ranges::count_if(cells, [](const std::string& cell) { return !trimmed(cell).empty(); }));
}

TableLayout TableLayout::find(Rows rows, const ReadOptions& options)
{
    std::size_t start = options.skipLines ? nextFilled(rows, 0) : guessStart(rows);
    if (start == rows.size()) {
        return {start, start};
    }
    start = startOfTallHeader(rows, start, options.headerRows.value_or(1));
    const std::size_t headerRows = options.headerRows ? *options.headerRows : guessHeaderRows(rows, start);
    return {start, start + std::min(headerRows, rows.size() - start)};
}

void TableLayout::report(Rows rows, ReadOptions& options, const std::string& source, Progress& progress) const
{
    const std::uint64_t line = rows[header].line;
    if (!options.skipLines && nextFilled(rows, 0) < header) {
        progress.notice(fmt::format("{}: Skipped {} above the table as a title. To change that, use --skip.", source,
                                    counted(line - 1, "line")));
    }
    if (!options.headerRows && body == header) {
        progress.notice(fmt::format("{}: Line {} looks like data, so the columns are numbered. If it is the header, "
                                    "use --header-rows 1.",
                                    source, line));
    } else if (!options.headerRows && body < rows.size()) {
        const Evidence next(rows, body);
        const bool holdsOnlyUnits = next.labelsOverValues == rows[body].filledCount() && rows[header].filledCount() > 1;
        if (next.values == 0 && next.labelsOverValues > (holdsOnlyUnits ? 0 : 1)) {
            progress.notice(fmt::format("{}: Line {} was read as data. If it is part of the header, use "
                                        "--header-rows 2.",
                                        source, rows[body].line));
        }
    }
    options.skipLines = options.skipLines.value_or(line - 1);
    options.headerRows = body - header;
}

std::vector<std::string> TableLayout::headings(Rows rows) const
{
    std::vector<std::string> result(rows[header].cells.size());
    for (const SampleRow& row : rows.subspan(header, body - header)) {
        result.resize(std::max(result.size(), row.cells.size()));
        for (std::size_t column = 0; column < row.cells.size(); ++column) {
            const std::string& cell = row.cells[column];
            if (!trimmed(cell).empty() && cell != result[column]) {
                result[column] += result[column].empty() ? cell : ' ' + cell;
            }
        }
    }
    return result;
}

} // namespace onefold
