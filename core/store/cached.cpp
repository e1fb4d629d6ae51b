#include "core/store/cached.h"

#include "core/base/error.h"
#include "core/io/paths.h"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>

namespace onefold {
namespace {

/// Its documents are named `/1/2/:kind:key`, for the tables 1 and 2.
constexpr std::string_view cacheKind = "cache";

/// A cache must not take the room that the next decision or export needs.
bool hasRoomFor(const Project& project, std::size_t bytes)
{
    std::error_code unknown;
    return std::filesystem::space(pathOf(project.path()), unknown).available / 8 > bytes;
}

} // namespace

CachePlace::CachePlace(std::string_view kind, std::span<const TableInfo> tables)
{
    for (const TableInfo& table : tables) {
        m_prefix += fmt::format("/{}", table.id);
        m_tableIds.push_back(table.id);
    }
    m_prefix += fmt::format("/:{}:", kind);
}

std::optional<std::string> CachePlace::read(const Project& project, std::string_view key) const
{
    try {
        return project.document(cacheKind, m_prefix + std::string(key));
    } catch (const Error&) {
        return std::nullopt;
    }
}

bool CachePlace::write(Project& project, std::string_view key, std::string_view content) const
{
    if (!hasRoomFor(project, content.size())) {
        return false;
    }
    try {
        project.transaction([&] {
            const std::vector<TableInfo> present = project.tables();
            const auto isGone = [&](std::int64_t id) { return std::ranges::count(present, id, &TableInfo::id) == 0; };
            if (std::ranges::any_of(m_tableIds, isGone)) {
                return;
            }
            for (const std::string& name : project.documentNames(cacheKind)) {
                if (name.starts_with(m_prefix)) {
                    project.removeDocument(cacheKind, name);
                }
            }
            project.saveDocument(cacheKind, m_prefix + std::string(key), content);
        });
        return true;
    } catch (const Error&) {
        return false;
    }
}

void CachePlace::eraseAllOf(Project& project, std::int64_t tableId)
{
    for (const std::string& name : project.documentNames(cacheKind)) {
        if (name.find(fmt::format("/{}/", tableId)) != std::string::npos) {
            project.removeDocument(cacheKind, name);
        }
    }
}

} // namespace onefold
