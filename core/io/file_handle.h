#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>

namespace onefold {

struct FileCloser {
    void operator()(std::FILE* file) const;
};
using FileHandle = std::unique_ptr<std::FILE, FileCloser>;

/// As std::fopen, for any path on any system.
FileHandle openFile(const std::filesystem::path& path, std::string_view mode);

/// stdin or stdout, passing bytes unchanged. The handle does not close it.
FileHandle standardStream(std::FILE* stream);

/// A file in `folder` that has no name, and so vanishes even if the program is killed. Null where the system has no
/// such thing. `path` can open it for as long as the handle lives.
struct UnnamedFile {
    FileHandle handle;
    std::filesystem::path path;
};
UnnamedFile openUnnamedFile(const std::filesystem::path& folder);
bool giveName(const std::filesystem::path& unnamed, const std::filesystem::path& name);

/// Puts `from` in the place of `to`, in one step. If that fails, both stay as they are.
bool replaceFile(const std::filesystem::path& from, const std::filesystem::path& to);

/// Waits until what was written is on the disk.
bool syncToDisk(std::FILE* file);

/// Why the last of these calls, or of <cstdio>'s, failed.
std::string lastSystemError();

} // namespace onefold
