#pragma once

#include "core/io/sheet/number_format.h"
#include "core/io/sheet/workbook.h"
#include "core/io/xlsx/package.h"

#include <charconv>
#include <optional>

namespace onefold::xlsx {

/// The parts of a workbook that all its sheets share.
struct SharedParts {
    SharedParts(Package& package, const std::string& source);

    std::vector<Workbook::Sheet> sheets;
    std::vector<std::string> sheetParts;
    bool countsFrom1904 = false;
    bool awaitsCalculation = false; ///< It was written by a program that leaves formulas to the spreadsheet.
    Column strings;
    std::vector<NumberFormat> formats; ///< By a cell's style.
};

/// Nothing unless `text` is all digits.
inline std::optional<std::uint32_t> wholeNumber(std::string_view text)
{
    std::uint32_t number = 0;
    const auto read = std::from_chars(text.data(), text.data() + text.size(), number);
    return read.ec == std::errc() && read.ptr == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

} // namespace onefold::xlsx
