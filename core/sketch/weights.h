#pragma once

#include "core/base/error.h"
#include "core/base/progress.h"
#include "core/text/numbers.h"

namespace onefold {

/// `units` ÷ 10^`decimals`. Whole units keep sums of money exact, and are all that a sketch file can hold.
struct Weight {
    static constexpr int mostDecimals = 6;

    std::uint64_t units = 0;
    int decimals = 0;
    bool isNegative = false;

    /// In units of as many decimals or more. Throws an Error if a sketch cannot hold that.
    std::uint64_t in(int finer) const;
    /// `106.5` or `12`.
    std::string text() const;
};

Error tooHeavy(int decimals);

/// Rounded to mostDecimals; a blank is 0. Throws an Error for any other text that is no number.
Weight parseWeight(std::string_view text, DecimalMark mark);

/// As the first cells that hold a point or a comma show it; nothing if none does.
std::optional<DecimalMark> markOfWeights(const Column& cells, std::string_view name, Progress& progress);

} // namespace onefold
