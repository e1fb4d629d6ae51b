#pragma once

#include "core/workflow/tables/row_view.h"

#include <array>

namespace onefold {

class Json;
class JsonReader;

/// In the order of RowFilter::Test.
inline constexpr std::array<std::string_view, 11> filterTestNames{
    "contains", "doesNotContain", "is",       "isNot",     "startsWith", "atLeast",
    "atMost",   "isBlank",        "isFilled", "isExactly", "hasPattern"};

/// A RowView that holds for a newer table too, wherever that has its columns.
struct NamedView {
    RowView view;
    std::vector<std::string> columns; ///< What the view's indexes stand for.

    /// Throws an Error if the table lacks a column that the view reads.
    Table rowsOf(const Table& table, Progress& progress) const;

    bool operator==(const NamedView&) const = default;
};

Json writeView(const NamedView& named);
NamedView readView(JsonReader& json);

} // namespace onefold
