#pragma once

#include "core/base/progress.h"
#include "core/table/table.h"

#include <optional>

namespace onefold {

/// A test of one column. Letter case, accents and spacing do not count, but for IsExactly and HasPattern.
struct RowFilter {
    enum class Test {
        Contains,
        DoesNotContain,
        Is,
        IsNot,
        StartsWith,
        AtLeast, ///< As numbers or dates, if that is what the column holds.
        AtMost,
        IsBlank,
        IsFilled,
        IsExactly,
        HasPattern, ///< One from the column's profile.
    };

    std::size_t column = 0;
    Test test = Test::Contains;
    std::string text;

    bool operator==(const RowFilter&) const = default;
};

/// Which rows of a table to show, and in what order.
struct RowView {
    std::string search; ///< Each of its words must be somewhere in the row.
    std::vector<RowFilter> filters;
    /// Numbers and dates sort as such, before any text; blanks come last either way; ties keep their order.
    std::optional<std::size_t> sortColumn;
    bool descending = false;

    bool operator==(const RowView&) const = default;
};

std::vector<Row> viewRows(const Table& table, const RowView& view, Progress& progress);

} // namespace onefold
