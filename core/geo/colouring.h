#pragma once

#include "core/base/progress.h"
#include "core/table/table.h"

namespace onefold {

/// A column's values sorted into few enough classes to tell apart by colour.
struct ValueClasses {
    static constexpr std::size_t most = 8;

    /// The commonest values, the commonest first; or if `isScale` ranges of numbers, the lowest first.
    std::vector<std::string> names;
    bool isScale = false;
    std::vector<std::uint8_t> ofRow; ///< `names.size()` for a blank or any other value.
};

/// Values that differ only in case, accents or spacing are one.
ValueClasses classesOf(const Column& cells, Progress& progress);

} // namespace onefold
