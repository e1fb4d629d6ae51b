#include "core/compare/plain_scorer.h"
#include "core/compare/quantity/quantity.h"
#include "core/compare/signature.h"
#include "core/compare/value_lists.h"
#include "core/text/dates.h"

namespace onefold {
namespace {

/// The days that a date stands for. A date without a part that is required stands for none.
struct Days {
    int first = 1;
    int last = 0;
    int swapped = 0; ///< `first` with the day and month exchanged, where that is allowed and is a date.
    int year = 0;

    bool isEmpty() const { return first > last; }
};

Days daysOf(const Date& date, bool requireMonth, bool requireDay, bool allowSwap)
{
    const int first = date.dayNumber();
    if (date.day != 0) {
        return {first, first, allowSwap && date.day <= 12 ? Date{date.year, date.day, date.month}.dayNumber() : first,
                date.year};
    }
    if (date.month == 0 ? requireMonth : requireDay) {
        return {.year = first};
    }
    const Date next = date.month % 12 == 0 ? Date{date.year + 1} : Date{date.year, date.month + 1};
    return {first, next.dayNumber() - 1, first, date.year};
}

std::unique_ptr<Scorer> dateScorer(const Preparation& given)
{
    const bool requireMonth = given.options.flag("requireMonth");
    const bool requireDay = given.options.flag("requireDay");
    const bool allowSwap = given.options.flag("allowSwappedDayMonth");
    const int range = given.options.integer("rangeDays");
    Buffer<Days> days = perValue(given.vocabulary.size(), [&](ValueId value) {
        const std::optional<Date> date = parseDate(given.vocabulary.values[value]);
        return date ? daysOf(*date, requireMonth, requireDay, allowSwap) : Days();
    });
    const bool arePeriods = std::ranges::any_of(days, [](const Days& date) { return date.first < date.last; });

    const auto score = [range](const Days& a, const Days& b) {
        const auto areNear = [&](int first, int last, const Days& other) {
            return first <= other.last + range && other.first <= last + range;
        };
        const bool agree =
            areNear(a.first, a.last, b) || areNear(a.swapped, a.swapped, b) || areNear(b.swapped, b.swapped, a);
        return agree && !a.isEmpty() && !b.isEmpty() ? 100 : 0;
    };
    const auto summarize = [=](const Days& date) {
        const auto codes = [](int a, int b) {
            return codeSummary(static_cast<std::uint32_t>(a), static_cast<std::uint32_t>(b));
        };
        if (date.isEmpty()) {
            return codes(date.year, date.year);
        }
        if (range == 0) {
            return arePeriods ? codes(date.year, date.year) : codes(date.first, date.swapped);
        }
        constexpr int longestYear = 366;
        return nearnessSummary(date.first, range + 0.5 + (arePeriods || allowSwap ? longestYear : 0));
    };
    return plainScorer(std::move(days), score, Bound::SharedCode, summarize);
}

DateOrder automaticDateOrder(const Vocabulary& vocabulary, const Options& options, std::string_view columnName,
                             Progress& progress)
{
    const Settled<DateOrder> settled = settleDateOrder(countedValues(vocabulary));
    const std::string& answer = options.text("ifAmbiguous");
    if (settled.doubt.empty() || answer == "Ask") {
        return settled.reported(columnName, progress);
    }
    return answer == "DayFirst" ? DateOrder::DayFirst : DateOrder::MonthFirst;
}

Column standardDates(const Vocabulary& vocabulary, const Options& options, std::string_view columnName,
                     Progress& progress)
{
    const std::string& chosen = options.text("order");
    const DateOrder order = chosen == "DayFirst"     ? DateOrder::DayFirst
                            : chosen == "MonthFirst" ? DateOrder::MonthFirst
                            : chosen == "YearFirst"  ? DateOrder::YearFirst
                                                     : automaticDateOrder(vocabulary, options, columnName, progress);
    return standardValues(vocabulary, columnName, "a date", progress,
                          [order](std::string_view value, std::string& text) {
                              if (const std::optional<Date> date = parseDateOrSerial(value, order)) {
                                  text = date->isoText();
                              }
                          });
}

} // namespace

Algorithm dateAlgorithm()
{
    return {.name = "Date",
            .label = "Date",
            .description = "100 if the values are the same date however spelt, or within a range of days.",
            .family = Algorithm::Family::Quantity,
            .options = {{.name = "order",
                         .label = "Order",
                         .kind = OptionSpec::Kind::Choice,
                         .defaultValue = std::string("Automatic"),
                         .choices = {"Automatic", "DayFirst", "MonthFirst", "YearFirst"}},
                        {.name = "ifAmbiguous",
                         .label = "If the values do not tell",
                         .kind = OptionSpec::Kind::Choice,
                         .defaultValue = std::string("Ask"),
                         .choices = {"Ask", "DayFirst", "MonthFirst"}},
                        {.name = "rangeDays",
                         .label = "Range in days",
                         .kind = OptionSpec::Kind::Integer,
                         .defaultValue = 0.0,
                         .maximum = 36525},
                        {.name = "allowSwappedDayMonth", .label = "Allow swapped day and month", .defaultValue = false},
                        {.name = "requireMonth", .label = "Require a month", .defaultValue = true},
                        {.name = "requireDay", .label = "Require a day", .defaultValue = true}},
            .prepare = dateScorer,
            .standardize = standardDates};
}

} // namespace onefold
