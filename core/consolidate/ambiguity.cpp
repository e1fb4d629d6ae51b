#include "core/consolidate/ambiguity.h"

#include <fmt/core.h>

namespace onefold {
namespace {

std::array<ColumnSpelling, 2> dateReadings(const std::string& column)
{
    return {{{column, ValueScale::Date, DateOrder::MonthFirst}, {column, ValueScale::Date, DateOrder::DayFirst}}};
}

std::array<ColumnSpelling, 2> numberReadings(const std::string& column)
{
    return {{{.column = column, .scale = ValueScale::Number, .decimalMark = DecimalMark::Point},
             {.column = column, .scale = ValueScale::Number, .decimalMark = DecimalMark::Comma}}};
}

std::string messageOf(const Ambiguity& ambiguity, std::string_view where)
{
    const auto& [likelier, other] = ambiguity.readings;
    return fmt::format(R"(The result depends on how to read values such as "{}" in "{}". Choose {}, )"
                       R"(or give --read-as "{}={}" or "{}={}".)",
                       ambiguity.example, likelier.column, where, likelier.column, nameOf(likelier), other.column,
                       nameOf(other));
}

} // namespace

Ambiguity Ambiguity::of(std::string_view column, const Settled<DateOrder>& order)
{
    const auto [monthFirst, dayFirst] = dateReadings(std::string(column));
    return {order.example, order.spelling == DateOrder::DayFirst ? std::array{dayFirst, monthFirst}
                                                                 : std::array{monthFirst, dayFirst}};
}

Ambiguity Ambiguity::of(std::string_view column, const Settled<DecimalMark>& mark)
{
    const auto [point, comma] = numberReadings(std::string(column));
    return {mark.example, mark.spelling == DecimalMark::Comma ? std::array{comma, point} : std::array{point, comma}};
}

AmbiguousColumn::AmbiguousColumn(Ambiguity ambiguity) : AmbiguousColumn(std::move(ambiguity), "on the Consolidate page")
{
}

AmbiguousColumn::AmbiguousColumn(Ambiguity ambiguity, std::string_view where)
    : Error(messageOf(ambiguity, where)), m_ambiguity(std::move(ambiguity))
{
}

std::string_view nameOf(const ColumnSpelling& reading)
{
    if (reading.scale == ValueScale::Date) {
        return reading.dateOrder == DateOrder::DayFirst ? "day-first" : "month-first";
    }
    return reading.decimalMark == DecimalMark::Comma ? "decimal-comma" : "decimal-point";
}

ColumnSpelling parseReading(std::string_view text)
{
    const std::size_t sign = text.rfind('=');
    const std::string column(text.substr(0, sign));
    for (const auto& readings : {dateReadings(column), numberReadings(column)}) {
        for (const ColumnSpelling& reading : readings) {
            if (sign != std::string_view::npos && nameOf(reading) == text.substr(sign + 1)) {
                return reading;
            }
        }
    }
    throw Error(fmt::format(R"("{}" is not COLUMN=day-first, month-first, decimal-point or decimal-comma.)", text));
}

} // namespace onefold
