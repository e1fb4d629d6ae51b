#pragma once

#include "core/fields/stated_kinds.h"
#include "core/rules/json.h"

namespace onefold {

/// A list of `{"column": …, "kind": …}`.
StatedKinds readStatedKinds(JsonReader& json, std::string_view key);
/// Adds nothing if there are none.
Json& writeStatedKinds(Json& json, std::string_view key, const StatedKinds& kinds);

} // namespace onefold
