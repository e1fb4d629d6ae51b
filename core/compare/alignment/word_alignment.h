#pragma once

#include "core/compare/alignment/worded_values.h"

namespace onefold {

/// For each word of two values, what stands for it in the other.
struct WordAlignment {
    /// From the best tie to none.
    enum class Tie : std::uint8_t { Equal, Joined, Variant, Acronym, Slip, Shortened, None };

    struct Side {
        WordedValues::Value value;
        std::array<Tie, WordedValues::mostWords> ties{};
        std::array<std::uint8_t, WordedValues::mostWords> partners{}; ///< The place of a word in the other value.
    };

    WordAlignment(const WordedValues& values, ValueId first, ValueId second);

    std::array<Side, 2> sides;
};

} // namespace onefold
