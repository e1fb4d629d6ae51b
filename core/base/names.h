#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace onefold {

/// Whether two names of settings are the same but for letter case, spaces, hyphens and underscores.
bool isSameName(std::string_view a, std::string_view b);

/// `Unknown column "nmae". Did you mean "name"?`, naming the nearest of `known`.
std::string unknownNameMessage(std::string_view kind, std::string_view name, std::span<const std::string> known);

/// `12,500`.
std::string withSeparators(std::uint64_t count);

/// `1 row`, `12,500 rows`. The plural is `noun` and an s.
std::string counted(std::uint64_t count, std::string_view noun);

} // namespace onefold
