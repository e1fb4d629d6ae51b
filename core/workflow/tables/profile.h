#pragma once

#include "core/base/progress.h"
#include "core/table/table.h"
#include "core/workflow/tables/column_kind.h"

namespace onefold {

struct ValueCount {
    std::string value;
    std::size_t count = 0;

    bool operator==(const ValueCount&) const = default;
};

/// Exact counts for one column. Values are compared as written, and lengths are in characters. All but `blankCount`
/// leave out the blanks.
struct ColumnProfile {
    using Kind = ColumnKind::Kind;
    static constexpr std::size_t topCount = 10;
    static constexpr std::size_t longestCharted = 64;

    std::string name;
    Kind kind = Kind::Text;
    std::size_t rowCount = 0;
    std::size_t blankCount = 0;
    std::size_t distinctCount = 0;
    std::size_t shortest = 0;
    std::size_t longest = 0;
    double meanLength = 0;
    std::vector<std::size_t>
        rowsByLength;                  ///< Up to `longest`; the entry at `longestCharted` takes all longer ones too.
    std::vector<ValueCount> topValues; ///< Commonest first, then in order of appearance.
    std::vector<ValueCount> topPatterns;
    std::optional<std::size_t> invalidCount; ///< Of rows; nothing for a kind of column that any text can be.
    std::vector<ValueCount> topInvalid;
};

ColumnProfile profileColumn(const Table& table, std::size_t column, Progress& progress);
std::vector<ColumnProfile> profileColumns(const Table& table, Progress& progress);

/// A row a column.
Table profileTable(std::span<const ColumnProfile> profiles);

/// `column`, `row` and `value` of each cell that cannot be what its column's kind says.
Table invalidCells(const Table& table, Progress& progress);

/// The shape of a value: `9` for each digit, `A` for each of up to four capitals in a row, and `a` for a run of other
/// letters. `Oak Rd, LS1 4AP` is `Aa Aa, AA9 9AA`.
void appendPattern(std::string_view value, std::string& pattern);

} // namespace onefold
