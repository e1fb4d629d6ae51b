#pragma once

#include <optional>
#include <string>

namespace onefold {

/// In zlib's format, and quickly rather than tightly.
std::string deflated(std::string_view bytes);
/// Nothing unless `packed` gives just `size` bytes.
std::optional<std::string> inflated(std::string_view packed, std::size_t size);

} // namespace onefold
