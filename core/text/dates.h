#pragma once

#include "core/table/column.h"
#include "core/text/settled.h"

#include <optional>

namespace onefold {

/// Decides only what can be read in several ways, such as `03/04/2021`. `13/04/2021` has one reading under any.
enum class DateOrder { MonthFirst, DayFirst, YearFirst };

struct Date {
    int year = 0;
    int month = 0; ///< 0 if not given.
    int day = 0;   ///< 0 if not given.
    /// From that day's midnight in UTC, if the text names a zone, so possibly negative; 0 if no time is given.
    std::int64_t microseconds = 0;

    /// Days since 1970-01-01. A missing month or day counts as the first.
    int dayNumber() const;
    /// Microseconds since 1970, for telling which of two is the newer.
    std::int64_t instant() const;
    /// `1991-04-17`, `1991-04` or `1991`.
    std::string isoText() const;

    bool operator==(const Date&) const = default;
};

/// Reads `1991-04-17`, `17.4.91`, `4/17/1991`, `19910417`, `17 Apr 1991`, `Wednesday, April 17th, 1991`, `April 1991`
/// and `1991`, with or without a time and a zone. Years 00 to 29 are 2000 to 2029. Nothing for a blank, an impossible
/// date or any other text.
std::optional<Date> parseDate(std::string_view text, DateOrder order = DateOrder::MonthFirst);

/// For a value that is known to be a date: also a spreadsheet's serial number of five digits, up to the year 2099.
std::optional<Date> parseDateOrSerial(std::string_view text, DateOrder order);

/// The order in which more of the cells are dates. If they do not tell, dots mean DayFirst and all else MonthFirst.
Settled<DateOrder> settleDateOrder(const Column& cells);

} // namespace onefold
