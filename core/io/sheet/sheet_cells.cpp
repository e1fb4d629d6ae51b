#include "core/io/sheet/sheet_cells.h"

#include "core/base/names.h"
#include "core/io/read_options.h"
#include "core/text/normalize.h"

#include <fmt/core.h>

#include <utility>

namespace onefold {
namespace {

constexpr std::size_t mostCells = 200'000'000;
constexpr std::uint64_t bytesAlwaysAllowed = std::uint64_t{128} << 20;
constexpr std::size_t bytesSpentAtOnce = std::size_t{1} << 16;

void padTo(std::size_t rowCount, Column& column)
{
    while (column.size() < rowCount) {
        column.extend(0);
    }
}

} // namespace

TextBudget::TextBudget(std::string source, std::uint64_t fileBytes)
    : m_source(std::move(source)), m_limit(std::clamp(fileBytes * highestPacking, bytesAlwaysAllowed, mostBytes))
{
}

void TextBudget::spend(std::uint64_t bytes)
{
    if ((m_spent += bytes) > m_limit) {
        refuse();
    }
}

void TextBudget::refuse() const
{
    throw Error(fmt::format("{} unpacks to more than the limit, which is {} GiB and {} times its size. Save it as CSV.",
                            m_source, mostBytes >> 30, highestPacking));
}

void SheetBuilder::add(std::size_t column, std::string_view value)
{
    if (value.empty()) {
        return;
    }
    const bool isSpace = static_cast<unsigned char>(value.front()) <= ' ' && trimmed(value).empty();
    if (column >= m_cells.columns.size()) {
        if (column >= mostColumns && isSpace) {
            return;
        }
        if (column >= mostColumns) {
            throw Error(fmt::format("{}: Column {} is filled, and the limit is {}. Clear it, if it is a stray cell.",
                                    m_budget.source(), columnLetters(column), counted(mostColumns, "column")));
        }
        m_cells.columns.resize(column + 1);
    }
    if (value.size() > mostRowBytes) {
        throw Error(fmt::format("{}: A cell is longer than {} MiB, which is the limit.", m_budget.source(),
                                mostRowBytes >> 20));
    }
    if ((m_unspentBytes += value.size()) > bytesSpentAtOnce) {
        m_budget.spend(std::exchange(m_unspentBytes, 0));
    }
    Column& cells = m_cells.columns[column];
    if (cells.size() > m_cells.lines.size()) {
        throw Error(fmt::format("{} is damaged: a row has column {} twice.", m_budget.source(), columnLetters(column)));
    }
    padTo(m_cells.lines.size(), cells);
    cells.append(value);
    (isSpace ? m_hasSpaces : m_isRowFilled) = true;
    m_filledWidth = isSpace ? m_filledWidth : std::max(m_filledWidth, column + 1);
}

void SheetBuilder::endRow(std::uint32_t line)
{
    if (m_isRowFilled) {
        m_cells.lines.push_back(line);
    } else if (m_hasSpaces) {
        for (Column& column : m_cells.columns) {
            column.truncate(std::min(column.size(), m_cells.lines.size()));
        }
    }
    m_isRowFilled = m_hasSpaces = false;
}

void SheetBuilder::append(SheetBuilder& later, double share)
{
    const std::size_t rowsBefore = m_cells.lines.size();
    m_cells.lines.insert(m_cells.lines.end(), later.lines().begin(), later.lines().end());
    m_cells.columns.resize(std::max(m_cells.columns.size(), later.m_cells.columns.size()));
    m_filledWidth = std::max(m_filledWidth, later.m_filledWidth);
    checkSpan();
    for (std::size_t index = 0; index < later.m_cells.columns.size(); ++index) {
        Column& more = later.m_cells.columns[index];
        more.truncate(std::min(more.size(), later.lines().size()));
        if (more.empty()) {
            continue;
        }
        Column& column = m_cells.columns[index];
        if (rowsBefore == 0 && share > 0) {
            // Memory that is reserved and never written costs nothing.
            const auto scaled = [&](std::size_t count) {
                constexpr double margin = 1.4;
                constexpr double mostReserved = 64 << 20;
                return static_cast<std::size_t>(std::min(static_cast<double>(count) * margin / share, mostReserved));
            };
            column.reserve(std::min(scaled(more.size()), mostSheetRows), scaled(more.byteCount()));
        }
        padTo(rowsBefore, column);
        column.append(more);
        more.truncate(0);
    }
    later.lines().clear();
}

SheetCells SheetBuilder::finish() &&
{
    m_cells.columns.resize(m_filledWidth);
    checkSpan();
    for (Column& column : m_cells.columns) {
        column.truncate(std::min(column.size(), m_cells.lines.size()));
        padTo(m_cells.lines.size(), column);
    }
    return std::move(m_cells);
}

void SheetBuilder::checkSpan() const
{
    if (m_cells.lines.size() * m_cells.columns.size() > mostCells) {
        throw Error(fmt::format("{}: The sheet spans more than {} million cells, which is the limit.",
                                m_budget.source(), mostCells / 1'000'000));
    }
}

std::string columnLetters(std::size_t column)
{
    return (column < 26 ? "" : columnLetters(column / 26 - 1)) + static_cast<char>('A' + column % 26);
}

} // namespace onefold
