#pragma once

#include <string>
#include <string_view>

namespace onefold {

/// The text of a file of resources/weights, by its stem. tests/fit writes them.
std::string_view shippedWeights(const std::string& name);

} // namespace onefold
