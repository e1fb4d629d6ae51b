#include "core/io/formula_guard.h"

#include "core/text/characters.h"

#include <algorithm>
#include <array>

namespace onefold {
namespace {

constexpr auto none = std::string_view::npos;

/// East Asian spreadsheets take the full-width signs too.
bool startsFormula(std::string_view cell)
{
    static constexpr auto starts =
        std::to_array<std::string_view>({"-", "+", "=", "@", "\t", "\r", "\n", "＝", "＋", "－", "＠"});
    cell.remove_prefix(std::min(cell.find_first_not_of('\''), cell.size()));
    return std::ranges::any_of(starts, [&](std::string_view start) { return cell.starts_with(start); });
}

bool isNegativeNumber(std::string_view cell)
{
    return cell.starts_with('-') && cell.find_first_not_of("0123456789.,", 1) == none;
}

bool isNumberWithExponent(std::string_view cell)
{
    const std::size_t mark = cell.find_first_not_of("0123456789.,", 1);
    if (mark == none || mark == 1 || lowerAscii(cell[mark]) != 'e' || (cell[0] != '-' && cell[0] != '+')) {
        return false;
    }
    const std::string_view exponent = cell.substr(mark + 1);
    const std::string_view digits = exponent.substr(exponent.starts_with('-') || exponent.starts_with('+') ? 1 : 0);
    return !digits.empty() && std::ranges::all_of(digits, isDigit);
}

} // namespace

bool needsFormulaGuard(std::string_view cell, bool isForSpreadsheet)
{
    if (isNegativeNumber(cell) || !startsFormula(cell) || isNumberWithExponent(cell)) {
        return false;
    }
    return isForSpreadsheet ? cell != "+" : cell.find_first_not_of("0123456789+-.,/() ") != none;
}

std::string_view withoutFormulaGuard(std::string_view cell)
{
    const std::string_view rest = cell.substr(cell.starts_with('\'') ? 1 : 0);
    return startsFormula(rest) && !isNegativeNumber(rest) && rest != "+" ? rest : cell;
}

} // namespace onefold
