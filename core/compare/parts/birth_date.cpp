#include "core/compare/parts/parts.h"
#include "core/compare/quantity/quantity.h"
#include "core/text/characters.h"
#include "core/text/dates.h"

#include <charconv>

namespace onefold {
namespace {

enum DateGrade { Same = 100, Swapped = 90, Slip = 80, OtherYear = 70, SameYear = 55, Differs = 20, Generation = 0 };

/// `1991-04-17`, `1991-04` or `1991`.
struct IsoDate {
    explicit IsoDate(std::string_view text)
        : year(takeUpTo('-', text)), month(takeUpTo('-', text)), day(takeUpTo('-', text))
    {
        std::from_chars(year.data(), year.data() + year.size(), yearNumber);
    }

    /// Systems that need a whole date store a mere year as the first of January.
    bool isVague() const { return day.empty() || (month == "01" && day == "01"); }

    std::string_view year;
    std::string_view month;
    std::string_view day;
    int yearNumber = 0;
};

int gradeDates(std::string_view first, std::string_view second)
{
    const IsoDate a(first);
    const IsoDate b(second);
    const int years = std::abs(a.yearNumber - b.yearNumber);
    if (years == 0 && (a.isVague() || b.isVague())) {
        return SameYear;
    }
    if (first == second) {
        return Same;
    }
    if (years == 0 && a.month == b.day && a.day == b.month) {
        return Swapped;
    }
    if (years == 0 && isOneSlipApart(first, second)) {
        return Slip;
    }
    if (a.month == b.month && a.day == b.day && !a.isVague() &&
        (years <= 2 || years == 10 || isOneSlipApart(a.year, b.year))) {
        return OtherYear;
    }
    constexpr int youngestParent = 15;
    return years < youngestParent ? Differs : Generation;
}

/// A slip can make a date that no calendar has, such as 1984-17-03, which is still worth comparing.
Column standardBirthDates(const Vocabulary& vocabulary, const Options& options, std::string_view columnName,
                          Progress& progress)
{
    const Column dates = dateAlgorithm().standardize(vocabulary, options, columnName, progress);
    return Column::generate(dates.size(), [&](Row value, std::string& text) {
        text = dates[value];
        if (text.empty()) {
            appendLettersAndDigits(vocabulary.values[value], text);
            const bool startsWithYear = text.size() == 8 && std::ranges::all_of(text, isDigit) &&
                                        vocabulary.values[value].starts_with(text.substr(0, 4));
            text = startsWithYear ? text.insert(6, "-").insert(4, "-") : "";
        }
    });
}

/// Day and month in rising order, so that it is the same however the two are read.
std::string codeOfDate(std::string_view value)
{
    const std::optional<Date> date = parseDateOrSerial(value, DateOrder::MonthFirst);
    return date ? Date{date->year, std::min(date->month, date->day), std::max(date->month, date->day)}.isoText() : "";
}

} // namespace

Algorithm birthDateAlgorithm()
{
    const Algorithm date = dateAlgorithm();
    return graded({.name = "BirthDate",
                   .label = "Date of birth",
                   .description = "Compares dates however spelt, and knows the slips that are made in them.",
                   .options = {date.options[0], date.options[1]}, // Those on how a date is read.
                   .standardize = standardBirthDates,
                   .code = codeOfDate,
                   .judgesEqualValues = true,
                   .grades = {{Same, "same"},
                              {Swapped, "day and month swapped"},
                              {Slip, "one slip"},
                              {OtherYear, "a slip in the year"},
                              {SameYear, "only the year is known"},
                              {Differs, "differs"},
                              {Generation, "a generation apart"}}},
                  nullptr, gradeDates);
}

} // namespace onefold
