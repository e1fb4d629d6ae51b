#pragma once

#include "core/fields/fields.h"

namespace onefold {

/// A column of one table, and the column of another that holds the same thing.
struct PairedColumns {
    std::size_t left = 0;
    std::size_t right = 0;
    double score = 0; ///< The higher, the surer.

    /// Whether their values belong in one column. If not, they are still worth comparing: a billing and a shipping
    /// town, a home and a mobile phone.
    bool isSameField() const { return score >= 0.6; }
};

/// Pairs columns by their kinds, headers and values, each at most once, in the order of the left table. Headers such as
/// `c1` count for little. Record ids pair too. The time grows with the number of columns, not with its square.
std::vector<PairedColumns> pairColumns(const Table& left, const Table& right);

} // namespace onefold
