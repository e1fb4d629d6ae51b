#pragma once

#include "core/fields/parse/tokens.h"

namespace onefold {

/// Where the town that ends at `end` starts; `end` if there is none. One `isExpected` before a region or a postcode.
int townStart(const Tokens& tokens, int end, bool isExpected);

} // namespace onefold
