#pragma once

#include "core/table/column.h"

#include <vector>

namespace onefold::detect {

/// Some of a column's values. They are chosen by their hashes, so the order of the rows does not matter, and two
/// columns that hold the same values have the same sample.
struct ValueSample {
    struct Value {
        std::string_view text; ///< A view into the column.
        std::uint64_t hash = 0;
        std::uint32_t count = 0; ///< In the whole column.
    };
    std::vector<Value> values; ///< Those with the lowest hashes, from the lowest.
    std::size_t filledCount = 0;
    std::size_t distinctCount = 0; ///< An estimate if it is greater than the sample.

    /// At most `most`, the common ones the more likely.
    std::vector<Value> typical(std::size_t most) const;
};

ValueSample sampleValues(const Column& column, std::size_t most);

/// How far `key` settles `other`: of the rows that repeat a key, the share that also repeat the first `length` bytes
/// of the other cell. 0 if hardly a key is repeated.
double dependence(const Column& key, const Column& other, std::size_t length = std::string_view::npos);

} // namespace onefold::detect
