#pragma once

#include "core/store/project.h"

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace onefold {

/// Room in a project for one thing of a kind that can be worked out again from some tables. It goes when they do.
class CachePlace {
public:
    CachePlace(std::string_view kind, std::span<const TableInfo> tables);

    /// None if the place is empty, holds something under another key, or cannot be read.
    std::optional<std::string> read(const Project& project, std::string_view key) const;
    /// Replaces what is there. Says whether it could: the project may be read-only, locked or short of space.
    bool write(Project& project, std::string_view key, std::string_view content) const;

    /// Empties the places of that table.
    static void eraseAllOf(Project& project, std::int64_t tableId);

private:
    std::vector<std::int64_t> m_tableIds;
    std::string m_prefix;
};

} // namespace onefold
