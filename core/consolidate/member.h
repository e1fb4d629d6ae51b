#pragma once

#include "core/table/column.h"

namespace onefold {

/// One record of a result, as a place within one of a list of groups. A record in no group has `group` noRow.
struct Member {
    Row row = 0;
    std::uint32_t group = noRow;
    std::uint32_t place = 0;
};

} // namespace onefold
