#include "core/io/output_file.h"

#include "core/base/error.h"
#include "core/base/hash.h"
#include "core/io/paths.h"

#include <fmt/core.h>

#include <random>

namespace onefold {

namespace fs = std::filesystem;

namespace {

/// Windows shows that NUL or CON is a device only in its full name.
bool isDeviceOrPipe(const fs::path& path)
{
    std::error_code ignored;
    return (fs::exists(path, ignored) && !fs::is_regular_file(path, ignored)) ||
           pathText(absolutePath(path)).starts_with(R"(\\.\)");
}

} // namespace

OutputFile::OutputFile(const std::string& path) : m_name(path), m_target(pathOf(path))
{
    if (path.empty() || path == "-") {
        m_name = "standard output";
        m_file = standardStream(stdout);
    } else if (isDeviceOrPipe(m_target)) {
        m_file = openFile(m_target, "wb");
    } else {
        openDraft();
    }
    if (!m_file) {
        fail(lastSystemError());
    }
}

OutputFile::~OutputFile()
{
    m_file.reset();
    if (std::error_code ignored; m_isDraftNamed) {
        fs::remove(m_draft, ignored);
    }
}

void OutputFile::openDraft()
{
    std::error_code missing;
    const bool replaces = fs::exists(m_target, missing);
    if (replaces) {
        m_target = resolvedPath(m_target);
        // Renaming would get round a file's protection.
        if (!openFile(m_target, "r+b")) {
            fail(lastSystemError());
        }
    }
    if (UnnamedFile unnamed = openUnnamedFile(absolutePath(m_target).parent_path()); unnamed.handle) {
        m_file = std::move(unnamed.handle);
        m_draft = unnamed.path;
    } else {
        m_draft = newDraftName();
        m_file = openFile(m_draft, "wbx");
        m_isDraftNamed = m_file != nullptr;
    }
    if (m_file && replaces) {
        fs::permissions(m_draft, fs::status(m_target, missing).permissions(), missing);
    }
}

fs::path OutputFile::newDraftName() const
{
    return m_target.parent_path() / fmt::format(".onefold-{:08x}.part", std::random_device()());
}

void OutputFile::write(std::string_view bytes)
{
    if (!bytes.empty() && std::fwrite(bytes.data(), 1, bytes.size(), m_file.get()) != bytes.size()) {
        fail(lastSystemError());
    }
}

void OutputFile::commit()
{
    finishAs(m_target);
}

void OutputFile::setAside()
{
    finishAs(draftOf(m_name));
}

fs::path OutputFile::draftOf(const std::string& path)
{
    fs::path place = resolvedPath(pathOf(path));
    return place.replace_filename(fmt::format(".onefold-{:016x}.part", hashText(pathText(place.filename()))));
}

void OutputFile::finishAs(const fs::path& target)
{
    std::error_code error;
    // A power cut can only lose something where there is an older file to lose.
    const bool replaces = !m_draft.empty() && fs::exists(m_target, error);
    if (std::fflush(m_file.get()) != 0 || (replaces && !syncToDisk(m_file.get()))) {
        fail(lastSystemError());
    }
    if (m_draft.empty()) {
        return;
    }
    if (!m_isDraftNamed) {
        const fs::path name = newDraftName();
        if (!giveName(m_draft, name)) {
            fail(lastSystemError());
        }
        m_draft = name;
        m_isDraftNamed = true;
    }
    if (std::fclose(m_file.release()) != 0) {
        fail(lastSystemError());
    }
    if (!replaceFile(m_draft, target)) {
        fail(lastSystemError());
    }
    m_isDraftNamed = false;
}

void OutputFile::fail(const std::string& reason) const
{
    throw Error(fmt::format("Cannot write {}: {}.", m_name, reason));
}

} // namespace onefold
