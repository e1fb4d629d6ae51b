#include "core/text/numbers.h"

#include "core/text/characters.h"
#include "core/text/normalize.h"
#include "core/text/utf8.h"

#include <fmt/core.h>
#include <unicode/uchar.h>

#include <array>
#include <cmath>
#include <cstdlib>

namespace onefold {
namespace {

constexpr int largestExponent = 400;

constexpr char characterOf(DecimalMark mark)
{
    return mark == DecimalMark::Point ? '.' : ',';
}

/// `text` with the signs, spaces and currency symbols of other scripts in ASCII.
std::string inAscii(std::string_view text)
{
    std::string ascii;
    for (const char32_t point : decodeUtf8(normalized(text))) {
        if (point == U'−' || point == U'–') {
            ascii += '-';
        } else if (point == U'’') {
            ascii += '\'';
        } else if (u_charType(static_cast<UChar32>(point)) == U_CURRENCY_SYMBOL) {
            ascii += '$';
        } else {
            ascii += point < 0x80 ? static_cast<char>(point) : '?';
        }
    }
    return ascii;
}

bool isUnit(std::string_view text)
{
    static constexpr std::array<std::string_view, 31> units{
        "$",   "%",   "us$", "a$",  "c$",  "r$",  "nz$", "hk$", "usd", "eur", "gbp", "chf", "jpy", "cny", "inr", "cad",
        "aud", "nzd", "sek", "nok", "dkk", "pln", "czk", "huf", "brl", "mxn", "zar", "kr",  "zl",  "kc",  "rs"};
    return std::ranges::any_of(units,
                               [&](std::string_view unit) { return std::ranges::equal(text, unit, {}, lowerAscii); });
}

/// The digits and marks of a number, and what stood around them.
struct Bare {
    std::string_view figures;
    bool negative = false;
    int exponent = 0;
};

/// Takes a sign off either end of what stands before or after the figures. Whether no more than a unit is left.
bool readAffix(std::string_view affix, int& signs, bool& negative)
{
    affix = trimmed(affix);
    const std::size_t at = affix.find_first_of("+-");
    if (!affix.empty() && (at == 0 || at == affix.size() - 1)) {
        ++signs;
        negative = affix[at] == '-';
        affix = trimmed(affix.substr(at == 0 ? 1 : 0, affix.size() - 1));
    }
    return affix.empty() || isUnit(affix);
}

bool takeExponent(Bare& bare)
{
    const auto letter = std::ranges::find(bare.figures, 'e', lowerAscii);
    if (letter == bare.figures.end()) {
        return true;
    }
    std::string_view power(letter + 1, bare.figures.end());
    bare.figures = {bare.figures.begin(), letter};
    const int sign = power.starts_with('-') ? -1 : 1;
    power.remove_prefix(power.starts_with('-') || power.starts_with('+') ? 1 : 0);
    for (const char c : power) {
        bare.exponent = 10 * bare.exponent + sign * (c - '0');
        if (!isDigit(c) || std::abs(bare.exponent) > largestExponent) {
            return false;
        }
    }
    return !power.empty();
}

std::optional<Bare> stripped(std::string_view text)
{
    text = trimmed(text);
    Bare bare;
    int signs = 0;
    if (text.starts_with('(') && text.ends_with(')')) {
        text = text.substr(1, text.size() - 2);
        bare.negative = true;
        ++signs;
    }
    const auto isFigure = [](char c) { return isDigit(c) || c == '.' || c == ','; };
    const auto first = std::ranges::find_if(text, isFigure);
    const auto last = std::find_if(text.rbegin(), text.rend(), isFigure).base();
    if (first == text.end()) {
        return std::nullopt;
    }
    bare.figures = {first, last};
    const bool isNumber =
        bare.figures.size() == text.size() || (readAffix({text.begin(), first}, signs, bare.negative) &&
                                               readAffix({last, text.end()}, signs, bare.negative) && signs <= 1);
    if (!isNumber) {
        return std::nullopt;
    }
    return takeExponent(bare) ? std::optional(bare) : std::nullopt;
}

/// Whether `whole` is plain digits, or groups of three (of two, but for the last, in India) with one separator.
bool isWholeNumber(std::string_view whole)
{
    const auto first = std::ranges::find_if_not(whole, isDigit);
    if (first == whole.end()) {
        return true;
    }
    const char separator = *first;
    const auto leading = static_cast<std::size_t>(first - whole.begin());
    if (leading == 0 || leading > 3 || whole.front() == '0' || whole.size() < leading + 4 ||
        std::string_view(",. '").find(separator) == std::string_view::npos) {
        return false;
    }
    const std::size_t period = separator == ',' && leading < 3 && whole[leading + 3] == separator ? 3 : 4;
    const std::size_t lastSeparator = whole.size() - 4;
    for (std::size_t at = leading; at < whole.size(); ++at) {
        const bool isGap = at <= lastSeparator && (at - leading) % period == 0;
        if (isGap ? whole[at] != separator : !isDigit(whole[at])) {
            return false;
        }
    }
    return whole[lastSeparator] == separator;
}

std::optional<Decimal> read(const Bare& bare, DecimalMark mark)
{
    const std::size_t at = bare.figures.find(characterOf(mark));
    const std::string_view whole = bare.figures.substr(0, at);
    const std::string_view fraction = at == std::string_view::npos ? "" : bare.figures.substr(at + 1);
    if ((whole.empty() && fraction.empty()) || !isWholeNumber(whole) || !std::ranges::all_of(fraction, isDigit)) {
        return std::nullopt;
    }
    Decimal number{.scale = static_cast<int>(fraction.size()) - bare.exponent};
    for (const char c : bare.figures) {
        if (isDigit(c) && (c != '0' || !number.digits.empty())) {
            number.digits += c;
        }
    }
    if (number.scale < 0 && !number.digits.empty()) {
        number.digits.append(static_cast<std::size_t>(-number.scale), '0');
    }
    number.scale = std::max(number.scale, 0);
    number.negative = bare.negative && !number.digits.empty();
    return number;
}

std::optional<Decimal> readStrictly(std::string_view text, DecimalMark mark)
{
    const std::string ascii = isAscii(text) ? std::string() : inAscii(text);
    const std::optional<Bare> bare = stripped(ascii.empty() ? text : ascii);
    return bare ? read(*bare, mark) : std::nullopt;
}

/// Most numbers are a sign, digits and a mark. With up to 15 digits, both they and the power of ten are exact as
/// doubles, so that one division rounds correctly.
std::optional<double> readPlain(std::string_view text, DecimalMark mark)
{
    static constexpr std::array powers{1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14};
    const bool negative = text.starts_with('-');
    text.remove_prefix(negative ? 1 : 0);
    if (text.empty() || text.size() > powers.size()) {
        return std::nullopt;
    }
    std::int64_t digits = 0;
    std::size_t scale = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (isDigit(text[at])) {
            digits = 10 * digits + (text[at] - '0');
        } else if (text[at] == characterOf(mark) && scale == 0 && at + 1 < text.size()) {
            scale = text.size() - at - 1;
        } else {
            return std::nullopt;
        }
    }
    return static_cast<double>(negative ? -digits : digits) / powers[scale];
}

} // namespace

double Decimal::toDouble() const
{
    // Without a decimal mark, strtod reads the same in every locale.
    return std::strtod(fmt::format("{}0{}e-{}", negative ? "-" : "", digits, scale).c_str(), nullptr);
}

std::optional<Decimal> parseDecimal(std::string_view text, DecimalMark mark)
{
    std::optional<Decimal> number = readStrictly(text, mark);
    return number ? number : readStrictly(text, mark == DecimalMark::Point ? DecimalMark::Comma : DecimalMark::Point);
}

std::optional<double> parseNumber(std::string_view text, DecimalMark mark)
{
    if (const std::optional<double> plain = readPlain(text, mark)) {
        return plain;
    }
    const std::optional<Decimal> number = parseDecimal(text, mark);
    const double value = number ? number->toDouble() : NAN;
    return std::isfinite(value) ? std::optional(value) : std::nullopt;
}

Settled<DecimalMark> settleDecimalMark(const Column& cells)
{
    std::size_t onlyPoint = 0;
    std::size_t onlyComma = 0;
    std::string_view twoWays;
    for (std::size_t row = 0; row < cells.size(); ++row) {
        if (std::ranges::none_of(cells[row], [](char c) { return c == '.' || c == ','; })) {
            continue;
        }
        const bool byPoint = readStrictly(cells[row], DecimalMark::Point).has_value();
        const bool byComma = readStrictly(cells[row], DecimalMark::Comma).has_value();
        onlyPoint += byPoint && !byComma ? 1 : 0;
        onlyComma += byComma && !byPoint ? 1 : 0;
        if (byPoint && byComma && twoWays.empty()) {
            twoWays = cells[row];
        }
    }
    Settled<DecimalMark> settled{onlyComma > onlyPoint ? DecimalMark::Comma : DecimalMark::Point};
    if (!twoWays.empty() && (onlyPoint == 0) == (onlyComma == 0)) {
        settled.example = trimmed(twoWays);
        settled.doubt = fmt::format("\"{}\" may have a decimal point or a decimal comma, and was read as {}",
                                    trimmed(twoWays), parseNumber(twoWays, settled.spelling).value_or(0));
    }
    return settled;
}

} // namespace onefold
