#include "core/workflow/tables/column_kind.h"

#include "core/text/normalize.h"

namespace onefold {
namespace {

constexpr std::size_t sampleSize = 1000;
constexpr double leastShare = 0.8;

/// The first filled cell of each stretch, so that a sparse column is sampled too.
Column sampleOf(const Column& column)
{
    Column sample;
    const std::size_t stretch = 1 + column.size() / sampleSize;
    for (std::size_t row = 0; row < column.size(); ++row) {
        if (!isBlank(column[row])) {
            sample.append(column[row]);
            row += stretch - 1;
        }
    }
    return sample;
}

} // namespace

ColumnKind::ColumnKind(const Column& column)
{
    const Column sample = sampleOf(column);
    m_mark = settleDecimalMark(sample).spelling;
    m_order = settleDateOrder(sample).spelling;
    for (const Kind kind : {Number, Date}) {
        m_kind = kind;
        double read = 0;
        for (std::size_t row = 0; row < sample.size(); ++row) {
            read += quantity(sample[row]) ? 1 : 0;
        }
        if (read > 0 && read >= leastShare * static_cast<double>(sample.size())) {
            return;
        }
    }
    m_kind = Text;
}

std::optional<double> ColumnKind::quantity(std::string_view cell) const
{
    if (m_kind == Number) {
        return parseNumber(cell, m_mark);
    }
    const auto date = m_kind == Date ? parseDate(cell, m_order) : std::nullopt;
    return date ? std::optional(static_cast<double>(date->instant())) : std::nullopt;
}

} // namespace onefold
