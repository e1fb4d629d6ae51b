#pragma once

#include "core/base/progress.h"

#include <string>
#include <string_view>

namespace onefold {

/// How a column spells its numbers or dates, as far as its own values show.
template <typename Spelling>
struct Settled {
    Spelling spelling{};
    /// Empty if the values decide it. Otherwise a clause that names a value with two readings and the one chosen.
    std::string doubt;
    std::string example; ///< That value.

    /// The spelling, after telling the user of any doubt.
    Spelling reported(std::string_view columnName, Progress& progress) const
    {
        if (!doubt.empty()) {
            progress.notice("Column \"" + std::string(columnName) + "\" is ambiguous: " + doubt + ".");
        }
        return spelling;
    }
};

} // namespace onefold
