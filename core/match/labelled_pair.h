#pragma once

#include "core/match/match_tables.h"

namespace onefold {

struct LabelledPair {
    RecordPair pair;
    bool isSame = false;
};

} // namespace onefold
