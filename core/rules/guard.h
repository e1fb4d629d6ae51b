#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace onefold {

enum class FieldKind : std::uint8_t;

/// Values are compared as comparableValue() spells them. A blank neither differs nor agrees.
struct GuardColumn {
    std::string column;
    std::string candidateColumn;   ///< In the second table; empty for the same name.
    std::optional<FieldKind> kind; ///< None for what the column is found to hold.

    bool operator==(const GuardColumn&) const = default;
};

/// A sentence that stands above the rule. "Never" wins over "always", and only a steward's decision wins over "never".
struct Guard {
    enum class Type {
        NeverMerge,  ///< No group holds two records that differ in one of the columns.
        AlwaysMerge, ///< Records that agree in all of the columns match, with or without a shared key.
    };

    Type type = Type::NeverMerge;
    std::vector<GuardColumn> columns;
    bool isSuggested = false; ///< A new suggestion replaces these, and leaves a steward's own.

    bool operator==(const Guard&) const = default;
};

} // namespace onefold
