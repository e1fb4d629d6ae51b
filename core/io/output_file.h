#pragma once

#include "core/io/file_handle.h"

namespace onefold {

/// A file that appears whole or not at all: it is written under another name, and takes its own in commit().
/// Standard output, pipes and devices are written directly.
class OutputFile {
public:
    /// Standard output if `path` is empty or `-`.
    explicit OutputFile(const std::string& path);
    ~OutputFile();

    void write(std::string_view bytes);
    void commit();

    /// In place of commit(): the finished file waits beside its place, under the name draftOf(path).
    void setAside();
    static std::filesystem::path draftOf(const std::string& path);

private:
    [[noreturn]] void fail(const std::string& reason) const;
    void openDraft();
    void finishAs(const std::filesystem::path& target);
    std::filesystem::path newDraftName() const;

    std::string m_name;
    std::filesystem::path m_target;
    std::filesystem::path m_draft;
    bool m_isDraftNamed = false;
    FileHandle m_file;
};

} // namespace onefold
