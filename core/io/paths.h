#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace onefold {

/// Paths travel through the program as UTF-8, whatever the system's own encoding is.
std::filesystem::path pathOf(std::string_view text);
std::string pathText(const std::filesystem::path& path);

/// Use these two in place of std::filesystem's, which in MinGW turn a path on a network share into a local one.
std::filesystem::path absolutePath(const std::filesystem::path& path);
/// Absolute, and with the links followed as far as it exists.
std::filesystem::path resolvedPath(const std::filesystem::path& path);

/// Also if neither exists yet.
bool isSamePlace(const std::filesystem::path& path, const std::filesystem::path& other);

/// `extension` includes the dot. Letter case does not matter.
bool hasExtension(std::string_view path, std::string_view extension);

/// With its parents, unless it is there. Throws an Error if that fails.
void makeFolder(const std::string& path);

} // namespace onefold
