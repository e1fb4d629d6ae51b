#include "core/io/sheet/iso_moment.h"

#include "core/text/characters.h"

#include <charconv>
#include <cmath>

namespace onefold {
namespace {

constexpr double largestField = 1e7;

bool skip(std::string_view& text, char mark)
{
    const bool isThere = text.starts_with(mark);
    text.remove_prefix(isThere ? 1 : 0);
    return isThere;
}

/// Takes a number off the start of `text` if `mark` follows it, or whatever follows if `mark` is NUL.
std::optional<double> takeField(std::string_view& text, char mark = '\0')
{
    double number = 0;
    const auto read = std::from_chars(text.data(), text.data() + text.size(), number, std::chars_format::fixed);
    std::string_view rest = text.substr(static_cast<std::size_t>(read.ptr - text.data()));
    if (read.ec != std::errc() || !isDigit(text.front()) || number > largestField ||
        (mark != '\0' && !skip(rest, mark))) {
        return std::nullopt;
    }
    text = rest;
    return number;
}

std::int64_t takeDuration(std::string_view& text)
{
    double seconds = takeField(text, 'D').value_or(0) * 86'400;
    skip(text, 'T');
    seconds += takeField(text, 'H').value_or(0) * 3600;
    seconds += takeField(text, 'M').value_or(0) * 60;
    seconds += takeField(text, 'S').value_or(0);
    return std::llround(seconds * 1000);
}

std::int64_t takeTime(std::string_view& text)
{
    double seconds = 0;
    if (const auto hours = takeField(text, ':')) {
        seconds = *hours * 3600 + takeField(text).value_or(0) * 60;
        seconds += skip(text, ':') ? takeField(text).value_or(0) : 0;
    }
    skip(text, 'Z');
    return std::llround(seconds * 1000);
}

} // namespace

std::optional<IsoMoment> readIsoMoment(std::string_view text)
{
    IsoMoment moment;
    if (skip(text, 'P')) {
        moment.milliseconds = takeDuration(text);
    } else {
        if (const auto year = takeField(text, '-')) {
            const double month = takeField(text, '-').value_or(0);
            const double day = takeField(text).value_or(0);
            const auto date =
                std::chrono::year(static_cast<int>(*year)) / static_cast<int>(month) / static_cast<int>(day);
            if (*year > 9999 || month > 12 || day > 31 || !date.ok()) {
                return std::nullopt;
            }
            moment = {(std::chrono::sys_days(date) - dayZero).count() * millisecondsPerDay, true};
        }
        skip(text, 'T');
        moment.milliseconds += takeTime(text);
    }
    return text.empty() ? std::optional(moment) : std::nullopt;
}

} // namespace onefold
