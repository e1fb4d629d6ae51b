#include "core/consolidate/comparable_column.h"

#include "core/base/names.h"
#include "core/base/parallel.h"
#include "core/consolidate/decimal_math.h"
#include "core/text/column_names.h"
#include "core/text/normalize.h"

#include <fmt/core.h>

#include <cmath>

namespace onefold {
namespace {

template <typename Read>
Buffer<double> readEach(const Column& cells, Progress& progress, Read read)
{
    Buffer<double> values(cells.size());
    parallelRanges(cells.size(), 16384, [&](std::size_t begin, std::size_t end) {
        progress.throwIfCancelled();
        for (std::size_t row = begin; row < end; ++row) {
            values[row] = cells[row].empty() ? NAN : read(cells[row]);
        }
    });
    return values;
}

ValueScale likelyScale(const Column& cells)
{
    constexpr std::size_t sampleSize = 1000;
    std::size_t filled = 0;
    std::size_t numbers = 0;
    std::size_t dates = 0;
    for (std::size_t row = 0; row < cells.size() && filled < sampleSize; ++row) {
        filled += isBlank(cells[row]) ? 0 : 1;
        numbers += parseDecimal(cells[row]) ? 1 : 0;
        dates += parseDate(cells[row]) ? 1 : 0;
    }
    if (2 * std::max(numbers, dates) <= filled) {
        return ValueScale::Text;
    }
    return numbers >= dates ? ValueScale::Number : ValueScale::Date;
}

} // namespace

template <typename Spelling>
Spelling ComparableColumn::take(const Settled<Spelling>& settled, std::string_view name)
{
    if (!settled.doubt.empty()) {
        m_ambiguity = Ambiguity::of(name, settled);
    }
    return settled.spelling;
}

void ComparableColumn::readDates(std::string_view name, const ColumnSpelling* given, Progress& progress)
{
    const DistinctValues distinct = distinctValues(*m_cells);
    const DateOrder order =
        given != nullptr ? given->dateOrder : take(settleDateOrder(distinct.vocabulary.values), name);
    const Buffer<double> instants = readEach(distinct.vocabulary.values, progress, [order](std::string_view cell) {
        const std::optional<Date> date = parseDateOrSerial(cell, order);
        return date ? static_cast<double>(date->instant()) : NAN;
    });
    m_values.resize(m_cells->size());
    std::ranges::transform(distinct.ids, m_values.begin(), [&](ValueId id) { return instants[id]; });
}

ComparableColumn::ComparableColumn(SharedColumn cells, std::string_view name, ValueScale scale,
                                   const ColumnSpelling* given, Progress& progress)
    : m_cells(std::move(cells)), m_scale(scale)
{
    if (scale == ValueScale::Number) {
        m_mark = given != nullptr ? given->decimalMark : take(settleDecimalMark(*m_cells), name);
        m_values = readEach(*m_cells, progress,
                            [this](std::string_view cell) { return parseNumber(cell, m_mark).value_or(NAN); });
    } else if (scale == ValueScale::Date) {
        readDates(name, given, progress);
    }
    reportUnreadable(name, progress);
}

ComparableColumn ComparableColumn::constant(std::string_view text, ValueScale scale)
{
    Progress unheard;
    return {std::make_shared<const Column>(Column{text}), {}, scale, nullptr, unheard};
}

bool ComparableColumn::hasValue(Row row) const
{
    return m_scale == ValueScale::Text ? !isBlank((*m_cells)[row]) : !std::isnan(m_values[row]);
}

std::partial_ordering ComparableColumn::compare(Row row, const ComparableColumn& other, Row otherRow) const
{
    if (m_scale == ValueScale::Text) {
        return hasValue(row) && other.hasValue(otherRow)
                   ? normalized((*m_cells)[row]) <=> normalized((*other.m_cells)[otherRow])
                   : std::partial_ordering::unordered;
    }
    const std::partial_ordering order = m_values[row] <=> other.m_values[otherRow];
    // Doubles never put two numbers in the wrong order, but may make long ones equal.
    if (std::is_eq(order) && m_scale == ValueScale::Number && (*m_cells)[row] != (*other.m_cells)[otherRow]) {
        return compareDecimals(*decimal(row), *other.decimal(otherRow));
    }
    return order;
}

void ComparableColumn::reportUnreadable(std::string_view name, Progress& progress) const
{
    std::size_t count = 0;
    std::size_t first = 0;
    for (std::size_t row = 0; row < m_values.size(); ++row) {
        if (std::isnan(m_values[row]) && !isBlank((*m_cells)[row]) && count++ == 0) {
            first = row;
        }
    }
    if (count > 0) {
        progress.notice(fmt::format(
            R"(Column "{}": {} could not be read as a {} and took no part, such as "{}" in row {}.)", name,
            counted(count, "value"), m_scale == ValueScale::Number ? "number" : "date", (*m_cells)[first], first + 1));
    }
}

ColumnSpelling spellingOf(const Column& cells, const std::string& name)
{
    const ValueScale scale = likelyScale(cells);
    const Settled<DateOrder> order = settleDateOrder(distinctValues(cells).vocabulary.values);
    const Settled<DecimalMark> mark = settleDecimalMark(cells);
    if (!order.doubt.empty() && scale != ValueScale::Number) {
        throw AmbiguousColumn(Ambiguity::of(name, order));
    }
    if (!mark.doubt.empty() && scale != ValueScale::Date) {
        throw AmbiguousColumn(Ambiguity::of(name, mark));
    }
    return {name, scale, order.spelling, mark.spelling};
}

ValueScale ComparableColumns::scaleOf(std::string_view name) const
{
    const std::size_t index = requireColumn(m_table, name);
    const ColumnSpelling* given = givenSpelling(index);
    return given != nullptr ? given->scale : likelyScale(m_table.column(index));
}

std::vector<Ambiguity> ComparableColumns::ambiguities() const
{
    std::vector<Ambiguity> found;
    for (const auto& [key, column] : m_read) {
        if (column->ambiguity()) {
            found.push_back(*column->ambiguity());
        }
    }
    return found;
}

const ColumnSpelling* ComparableColumns::givenSpelling(std::size_t index) const
{
    const auto found = std::ranges::find_if(
        m_spellings, [&](const ColumnSpelling& spelling) { return findColumn(m_table, spelling.column) == index; });
    return found == m_spellings.end() ? nullptr : &*found;
}

std::shared_ptr<const ComparableColumn> ComparableColumns::get(std::string_view name, ValueScale scale)
{
    const std::size_t index = requireColumn(m_table, name);
    std::shared_ptr<const ComparableColumn>& column = m_read[{index, scale}];
    if (!column) {
        column = std::make_shared<const ComparableColumn>(m_table.sharedColumn(index), m_table.names()[index], scale,
                                                          givenSpelling(index), m_progress);
    }
    return column;
}

} // namespace onefold
