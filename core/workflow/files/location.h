#pragma once

#include <string>

namespace onefold {

inline constexpr std::string_view projectExtension = ".onefold";

/// `p.onefold:people` taken apart.
struct Location {
    explicit Location(const std::string& text);

    bool isProject() const;

    std::string file; ///< Or `odbc:SOURCE`.
    std::string part; ///< A table or a sheet; may be empty.
};

} // namespace onefold
