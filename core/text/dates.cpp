#include "core/text/dates.h"

#include "core/text/date_fields.h"
#include "core/text/normalize.h"
#include "core/text/numbers.h"

#include <fmt/core.h>

#include <chrono>

namespace onefold {
namespace {

using Number = DateFields::Number;

/// As spreadsheets read two-digit years.
constexpr int firstYearOfLastCentury = 30;

std::chrono::year_month_day calendarDay(const Date& date)
{
    return std::chrono::year(date.year) / std::max(date.month, 1) / std::max(date.day, 1);
}

/// A month or day with no digits is one not given.
std::optional<Date> dateOf(const DateFields& fields, Number year, Number month, Number day)
{
    const auto fits = [](Number number) { return number.digits == 0 || (number.digits <= 2 && number.value > 0); };
    const int century = year.digits == 4 ? 0 : year.value < firstYearOfLastCentury ? 2000 : 1900;
    const Date date{century + year.value, month.value, day.value, fields.microseconds};
    const bool isDate =
        (year.digits == 2 || year.digits == 4) && date.year > 0 && fits(month) && fits(day) && calendarDay(date).ok();
    return isDate ? std::optional(date) : std::nullopt;
}

std::optional<Date> withNamedMonth(const DateFields& fields, DateOrder order)
{
    const Number first = fields.numbers[0];
    const Number second = fields.numbers[1];
    const Number month{fields.namedMonth, 2};
    if (fields.count == 1) {
        return first.value > 31 ? dateOf(fields, first, month, {}) : std::nullopt;
    }
    if (fields.count != 2) {
        return std::nullopt;
    }
    const bool isYearFirst = first.value > 31 || (order == DateOrder::YearFirst && second.value <= 31);
    return isYearFirst ? dateOf(fields, first, month, second) : dateOf(fields, second, month, first);
}

std::optional<Date> readStrictly(const DateFields& fields, DateOrder order)
{
    const auto [first, second, third] = fields.numbers;
    if (fields.namedMonth != 0) {
        return withNamedMonth(fields, order);
    }
    if (fields.count < 3) {
        const auto [year, month] = second.digits == 4 ? std::pair(second, first) : std::pair(first, second);
        return year.value >= 1000 ? dateOf(fields, year, month, {}) : std::nullopt;
    }
    if (first.value > 31 || first.digits == 4 || (order == DateOrder::YearFirst && third.digits <= 2)) {
        return dateOf(fields, first, second, third);
    }
    return order == DateOrder::DayFirst ? dateOf(fields, third, second, first) : dateOf(fields, third, first, second);
}

/// What the cells of a column say about its order.
struct Votes {
    std::size_t onlyMonthFirst = 0;
    std::size_t onlyDayFirst = 0;
    std::size_t onlyYearFirst = 0;
    std::size_t notYearFirst = 0;
    std::string_view twoWays;
    bool isDotted = true; ///< Whether all that read two ways are.

    void add(std::string_view text, const DateFields& fields)
    {
        const auto monthFirst = readStrictly(fields, DateOrder::MonthFirst);
        const auto dayFirst = readStrictly(fields, DateOrder::DayFirst);
        const bool isYearFirst = fields.numbers[2].digits <= 2 && readStrictly(fields, DateOrder::YearFirst);
        onlyMonthFirst += monthFirst && !dayFirst ? 1 : 0;
        onlyDayFirst += dayFirst && !monthFirst ? 1 : 0;
        onlyYearFirst +=
            isYearFirst && fields.numbers[0].digits == 2 && (fields.numbers[0].value > 31 || (!monthFirst && !dayFirst))
                ? 1
                : 0;
        notYearFirst += !isYearFirst && (monthFirst || dayFirst) ? 1 : 0;
        if (monthFirst && dayFirst && monthFirst != dayFirst) {
            twoWays = twoWays.empty() ? text : twoWays;
            isDotted = isDotted && fields.isDotted;
        }
    }
};

} // namespace

int Date::dayNumber() const
{
    return static_cast<int>(std::chrono::sys_days(calendarDay(*this)).time_since_epoch().count());
}

std::int64_t Date::instant() const
{
    return std::chrono::microseconds(std::chrono::days(dayNumber())).count() + microseconds;
}

std::string Date::isoText() const
{
    std::string text = fmt::format("{:04}-{:02}-{:02}", year, month, day);
    text.resize(month == 0 ? 4 : day == 0 ? 7 : 10);
    return text;
}

std::optional<Date> parseDate(std::string_view text, DateOrder order)
{
    const std::optional<DateFields> fields = scanDateFields(text);
    if (!fields) {
        return std::nullopt;
    }
    const std::optional<Date> date = readStrictly(*fields, order);
    const bool isImpossible = order == DateOrder::YearFirst && fields->numbers[2].digits <= 2;
    return date || isImpossible
               ? date
               : readStrictly(*fields, order == DateOrder::DayFirst ? DateOrder::MonthFirst : DateOrder::DayFirst);
}

std::optional<Date> parseDateOrSerial(std::string_view text, DateOrder order)
{
    using namespace std::chrono;
    constexpr std::size_t digits = 5;
    constexpr double endOf2099 = 73'051;
    const std::optional<Date> date = parseDate(text, order);
    if (date || std::min(trimmed(text).find_first_not_of("0123456789"), trimmed(text).size()) != digits) {
        return date;
    }
    const double serial = parseNumber(text).value_or(0);
    if (serial < 10'000 || serial >= endOf2099) {
        return std::nullopt;
    }
    const auto time = sys_days(1899y / December / 30) + round<seconds>(duration<double, days::period>(serial));
    const year_month_day day(floor<days>(time));
    return Date{static_cast<int>(day.year()), static_cast<int>(static_cast<unsigned>(day.month())),
                static_cast<int>(static_cast<unsigned>(day.day())), microseconds(time - floor<days>(time)).count()};
}

Settled<DateOrder> settleDateOrder(const Column& cells)
{
    Votes votes;
    for (std::size_t row = 0; row < cells.size(); ++row) {
        if (const auto fields = scanDateFields(cells[row]); fields && fields->numbers[0].digits <= 2) {
            votes.add(cells[row], *fields);
        }
    }
    // One mistyped day is no reason to turn a whole column round.
    if (votes.onlyYearFirst > votes.notYearFirst && 10 * votes.onlyYearFirst > votes.onlyDayFirst) {
        return {DateOrder::YearFirst};
    }
    const bool isTold = votes.onlyDayFirst + votes.onlyMonthFirst > 0;
    const bool isMixed = votes.onlyDayFirst > 0 && votes.onlyMonthFirst > 0;
    const bool isDayFirst =
        isTold ? votes.onlyDayFirst > votes.onlyMonthFirst : votes.isDotted && !votes.twoWays.empty();
    Settled<DateOrder> settled{isDayFirst ? DateOrder::DayFirst : DateOrder::MonthFirst};
    if (!votes.twoWays.empty() && (isMixed || !(isTold || votes.isDotted))) {
        settled.example = trimmed(votes.twoWays);
        settled.doubt = fmt::format("\"{}\" may have the day or the month first, and was read as {}",
                                    trimmed(votes.twoWays), parseDate(votes.twoWays, settled.spelling)->isoText());
    }
    return settled;
}

} // namespace onefold
