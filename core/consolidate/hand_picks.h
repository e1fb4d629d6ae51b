#pragma once

#include "core/table/table.h"

namespace onefold {

/// What a steward chose by hand, which wins over the rules.
struct HandPicks {
    struct Value {
        Row row = 0; ///< It holds for this row's whole group.
        std::string column;
        std::string text;
    };

    std::vector<Row> masters; ///< Each is its group's template, the record a filter keeps, and the winner of ties.
    std::vector<Value> values;
};

} // namespace onefold
