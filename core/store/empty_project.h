#pragma once

#include <string>

namespace onefold {

/// Removes a closed project that has never held a table, nor anything but settings: one that was made for an import
/// which came to nothing. Any other file stays, and so does one that cannot be read.
void removeProjectIfEmpty(const std::string& path);

} // namespace onefold
