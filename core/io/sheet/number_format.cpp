#include "core/io/sheet/number_format.h"

#include "core/io/sheet/iso_moment.h"
#include "core/text/characters.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <chrono>
#include <cmath>

namespace onefold {
namespace {

constexpr std::size_t longestCode = 255;
constexpr double firstSerialOfYear1000 = -328'000;
constexpr double firstSerialOfYear10000 = 2'958'466;

std::string calendarDay(std::int64_t days)
{
    const std::chrono::year_month_day date(dayZero + std::chrono::days(days));
    return fmt::format("{:04}-{:02}-{:02}", static_cast<int>(date.year()), static_cast<unsigned>(date.month()),
                       static_cast<unsigned>(date.day()));
}

/// The 1900 system counts a 29 February 1900 that never was.
std::string dayFrom1900(std::int64_t serial)
{
    constexpr std::int64_t falseLeapDay = 60;
    return serial == falseLeapDay ? "1900-02-29" : calendarDay(serial + (serial > 0 && serial < falseLeapDay ? 1 : 0));
}

std::string dayFrom1904(std::int64_t serial)
{
    constexpr std::int64_t daysBefore1904 = 1462;
    return calendarDay(serial + daysBefore1904);
}

std::string timeText(std::int64_t milliseconds, bool withSeconds)
{
    std::string text = fmt::format("{:02}:{:02}", milliseconds / 3'600'000, milliseconds / 60'000 % 60);
    if (withSeconds || milliseconds % 60'000 != 0) {
        text += fmt::format(":{:02}", milliseconds / 1000 % 60);
    }
    return milliseconds % 1000 == 0 ? text : text + fmt::format(".{:03}", milliseconds % 1000);
}

bool isDigits(std::string_view text)
{
    return !text.empty() && std::ranges::all_of(text, isDigit);
}

/// In bytes, of the first character.
std::size_t characterLength(std::string_view text)
{
    return text.empty() ? 0 : std::max(1, std::countl_one(static_cast<unsigned char>(text.front())));
}

} // namespace

std::string shortestText(double number)
{
    const double size = std::abs(number);
    const bool isOrdinary = size == 0 || (size >= 1e-20 && size < 1e30);
    // Fixed notation would spell out the binary digits of a large number, which nobody typed.
    std::array<char, 64> text{};
    const bool isLarge = isOrdinary && size >= 1e15;
    const auto format = isOrdinary && !isLarge ? std::chars_format::fixed : std::chars_format::scientific;
    std::string result(text.data(), std::to_chars(text.data(), text.data() + text.size(), number, format).ptr);
    if (isLarge && number == std::floor(number)) {
        const std::size_t exponent = result.find('e');
        const std::size_t length = std::stoul(result.substr(exponent + 1)) + (number < 0 ? 2 : 1);
        result.erase(exponent);
        std::erase(result, '.');
        result.resize(length, '0');
    }
    return result;
}

NumberFormat::NumberFormat(std::string_view code)
{
    for (code = code.substr(0, longestCode); !code.empty();) {
        addSection(code);
    }
}

/// Takes the first section off `code`.
void NumberFormat::addSection(std::string_view& code)
{
    const auto take = [&](std::size_t count) {
        const std::string_view taken = code.substr(0, count);
        code.remove_prefix(taken.size());
        return taken;
    };
    Section& section = m_sections.emplace_back();
    std::string letters;
    while (!code.empty() && code.front() != ';') {
        const char c = take(1).front();
        if (c == '"') {
            section.mask.addLiteral(take(code.find('"')));
            take(1);
        } else if (c == '[') {
            readBracket(take(code.find(']')), section, letters);
            take(1);
        } else if (c == '\\') {
            section.mask.addLiteral(take(characterLength(code)));
        } else if (c == '_' || c == '*') {
            take(characterLength(code));
        } else if (lowerAscii(c) == 'g' &&
                   std::ranges::equal(code.substr(0, 6), std::string_view("eneral"), {}, lowerAscii)) {
            section.mask.addSymbol('#');
            take(6);
        } else {
            letters += lowerAscii(c);
            section.mask.addSymbol(c);
        }
    }
    take(1);
    if (m_sections.size() == 1) {
        const auto has = [&](std::string_view any) { return letters.find_first_of(any) != std::string::npos; };
        m_hasSeconds = has("s");
        m_hasTime = has("hs") || m_isDuration;
        m_hasDate = has("dy") || (has("m") && !m_hasTime);
    }
}

/// Brackets hold a condition, a unit of a duration, or a colour or locale, which does not matter.
void NumberFormat::readBracket(std::string_view inside, Section& section, std::string& letters)
{
    if (const std::size_t signs = inside.find_first_not_of("<>="); signs > 0 && signs < inside.size()) {
        section.comparison = inside.substr(0, signs);
        std::from_chars(inside.data() + signs, inside.data() + inside.size(), section.limit);
    } else if (!inside.empty() && inside.find_first_not_of("hHmMsS") == std::string_view::npos) {
        m_isDuration = true;
        letters += lowerAscii(inside.front());
    }
}

bool NumberFormat::Section::takes(double number) const
{
    const char relation = number < limit ? '<' : number > limit ? '>' : '=';
    return comparison.empty() || comparison.find(relation) != std::string::npos;
}

/// ECMA-376 part 1, section 18.8.30. Those from 27 up, but 45 to 47, are East Asian and Thai.
NumberFormat NumberFormat::builtIn(std::size_t id)
{
    struct Range {
        std::size_t first;
        std::size_t last;
        std::string_view code;
    };
    static constexpr auto ranges = std::to_array<Range>({{14, 17, "d"},
                                                         {18, 18, "h:mm"},
                                                         {19, 19, "h:mm:ss"},
                                                         {20, 20, "h:mm"},
                                                         {21, 21, "h:mm:ss"},
                                                         {22, 22, "d h:mm"},
                                                         {27, 31, "d"},
                                                         {32, 32, "h:mm"},
                                                         {33, 33, "h:mm:ss"},
                                                         {34, 36, "d"},
                                                         {45, 45, "mm:ss"},
                                                         {46, 46, "[h]:mm:ss"},
                                                         {47, 47, "mm:ss"},
                                                         {50, 58, "d"},
                                                         {71, 74, "d"}});
    const auto found =
        std::ranges::find_if(ranges, [&](const Range& range) { return id >= range.first && id <= range.last; });
    return found == ranges.end() ? NumberFormat() : NumberFormat(found->code);
}

std::string NumberFormat::textOf(std::string_view stored, bool countsFrom1904) const
{
    const bool isWhole = isDigits(stored.substr(stored.starts_with('-') ? 1 : 0));
    if (isWhole && m_sections.empty()) {
        return std::string(stored);
    }
    double number = 0;
    const char* end = stored.data() + stored.size();
    if (const auto read = std::from_chars(stored.data(), end, number);
        read.ptr != end || read.ec != std::errc() || !std::isfinite(number)) {
        return std::string(stored);
    }
    // A whole number may be written with more digits than a double holds.
    return isWhole && !m_hasDate && !m_hasTime ? masked(std::string(stored), number) : textOf(number, countsFrom1904);
}

std::string NumberFormat::textOf(double number, bool countsFrom1904) const
{
    if ((m_hasDate || m_hasTime) && number < firstSerialOfYear10000 &&
        number >= (m_hasDate ? firstSerialOfYear1000 : 0)) {
        return dateText(std::llround(number * millisecondsPerDay), countsFrom1904 ? dayFrom1904 : dayFrom1900);
    }
    return masked(shortestText(number), number);
}

std::string NumberFormat::textOfIso(std::string_view stored) const
{
    const std::optional<IsoMoment> moment = readIsoMoment(stored);
    if (!moment) {
        return std::string(stored);
    }
    const bool isTimeAlone = !m_hasDate && moment->milliseconds >= 0 &&
                             (m_isDuration || (m_hasTime && moment->milliseconds < millisecondsPerDay));
    if (!moment->hasDate || isTimeAlone) {
        return timeText(moment->milliseconds, !stored.starts_with('P') && (m_hasSeconds || !m_hasTime));
    }
    return dateText(moment->milliseconds, calendarDay);
}

std::string NumberFormat::dateText(std::int64_t milliseconds, std::string (*dayText)(std::int64_t)) const
{
    if (m_hasTime && !m_hasDate && milliseconds >= 0 && (m_isDuration || milliseconds < millisecondsPerDay)) {
        return timeText(milliseconds, m_hasSeconds);
    }
    const std::int64_t ofDay = (milliseconds % millisecondsPerDay + millisecondsPerDay) % millisecondsPerDay;
    const std::string day = dayText((milliseconds - ofDay) / millisecondsPerDay);
    return m_hasTime || ofDay != 0 ? day + 'T' + timeText(ofDay, true) : day;
}

std::string NumberFormat::masked(std::string text, double number) const
{
    auto section = std::ranges::find_if(m_sections, [&](const Section& one) { return one.takes(number); });
    // With no conditions, the sections are for positive numbers, negative ones and zero.
    if (number == 0 && m_sections.size() > 2 && m_sections.front().comparison.empty()) {
        section = m_sections.begin() + 2;
    }
    const bool isCode = section != m_sections.end() && isDigits(text) && section->mask.isCode();
    return isCode ? section->mask.filledWith(text) : std::move(text);
}

} // namespace onefold
