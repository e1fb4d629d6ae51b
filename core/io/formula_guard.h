#pragma once

#include <string_view>

namespace onefold {

/// Whether a cell that starts with this byte might need the guard.
constexpr bool mayStartFormula(char c)
{
    return std::string_view("=+-@\t\r\n'\xEF").find(c) != std::string_view::npos;
}

/// Whether a spreadsheet might run `cell`, so that it is written with one more apostrophe in front. Numbers are left
/// alone. So are phones and coordinates, which can do no harm, unless the file is meant for a spreadsheet: that would
/// work out `+1-212-555-0100` as a sum.
bool needsFormulaGuard(std::string_view cell, bool isForSpreadsheet);

std::string_view withoutFormulaGuard(std::string_view cell);

} // namespace onefold
