#pragma once

#include <string>

namespace onefold {

/// The tables of resources/places, unpacked. packaging/make-places.py describes them.
std::string shippedTownsText();
std::string shippedPostcodesText();

} // namespace onefold
