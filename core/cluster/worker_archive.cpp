#include "core/cluster/worker_archive.h"

#include "core/base/error.h"
#include "core/io/paths.h"
#include "core/text/normalize.h"
#include "core/text/words.h"

#include <fmt/format.h>
#include <zip.h>

#include <array>
#include <cstdio>
#include <set>

namespace onefold {
namespace {

namespace fs = std::filesystem;

struct CommandOutput {
    std::string text;
    bool succeeded = false;
};

CommandOutput outputOf([[maybe_unused]] const std::vector<std::string>& words)
{
#if defined(__linux__)
    std::string command;
    for (const std::string& word : words) {
        command += '\'';
        for (const char c : word) {
            command += c == '\'' ? std::string(R"('\'')") : std::string(1, c);
        }
        command += "' ";
    }
    std::FILE* pipe = popen((command + "2>/dev/null").c_str(), "r");
    std::string text;
    std::array<char, 4096> line{};
    while (pipe != nullptr && std::fgets(line.data(), line.size(), pipe) != nullptr) {
        text += line.data();
    }
    return {text, pipe != nullptr && pclose(pipe) == 0};
#else
    throw Error("The worker can be packed only on Linux.");
#endif
}

class Archive {
public:
    explicit Archive(const std::string& path)
        : m_path(path), m_zip(zip_open(path.c_str(), ZIP_CREATE | ZIP_TRUNCATE, nullptr), zip_discard)
    {
        if (!m_zip) {
            throw Error(fmt::format("Cannot write {}.", path));
        }
    }

    void addFile(const std::string& name, const std::string& path)
    {
        add(name, zip_source_file(m_zip.get(), path.c_str(), 0, 0));
    }
    /// `text` must last until close().
    void addText(const std::string& name, std::string_view text)
    {
        add(name, zip_source_buffer(m_zip.get(), text.data(), text.size(), 0));
    }

    /// Only now does the file appear.
    void close(Progress& progress)
    {
        const auto isCancelled = [](zip_t*, void* state) {
            return static_cast<Progress*>(state)->isCancelled() ? 1 : 0;
        };
        zip_register_cancel_callback_with_state(m_zip.get(), isCancelled, nullptr, &progress);
        if (zip_close(m_zip.get()) != 0) {
            progress.throwIfCancelled();
            fail();
        }
        static_cast<void>(m_zip.release());
    }

private:
    void add(const std::string& name, zip_source_t* source)
    {
        const zip_int64_t index =
            source == nullptr ? -1 : zip_file_add(m_zip.get(), name.c_str(), source, ZIP_FL_OVERWRITE);
        if (index < 0) {
            zip_source_free(source);
            fail();
        }
        constexpr zip_uint32_t executableFile = 0100755U << 16;
        zip_file_set_external_attributes(m_zip.get(), static_cast<zip_uint64_t>(index), 0, ZIP_OPSYS_UNIX,
                                         executableFile);
        zip_set_file_compression(m_zip.get(), static_cast<zip_uint64_t>(index), ZIP_CM_DEFLATE, 1);
    }

    [[noreturn]] void fail() const
    {
        throw Error(fmt::format("Cannot write {}: {}.", m_path, zip_strerror(m_zip.get())));
    }

    std::string m_path;
    std::unique_ptr<zip_t, decltype(&zip_discard)> m_zip;
};

constexpr std::string_view launcher = R"sh(#!/bin/sh
# Runs onefold-cli with the loader and the libraries beside it, whatever this machine has installed.
here=$(dirname "$0")
[ -x "$here/loader" ] || chmod +x "$here/loader" # Not every unpacker keeps permissions.
exec "$here/loader" --inhibit-cache --library-path "$here/lib" "$here/onefold-cli" "$@"
)sh";

void addFolder(Archive& archive, const fs::path& folder, const std::string& prefix)
{
    std::error_code missing;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, missing)) {
        archive.addFile(prefix + pathText(entry.path().filename()), pathText(entry.path()));
    }
}

/// Those of what is compiled into the program lie near it. Those of the libraries that it loads are in their packages.
void addNotices(Archive& archive, const fs::path& program, std::set<std::string> libraries, Progress& progress)
{
    const fs::path prefix = program.parent_path().parent_path();
    const fs::path installed = prefix / "share/doc/onefold/notices";
    addFolder(archive, fs::exists(installed) ? installed : prefix / "notices", "notices/");
    addFolder(archive, "/usr/share/common-licenses", "notices/licences/");
    std::vector<std::string> search{"dpkg-query", "--search"};
    for (const std::string& library : libraries) {
        search.push_back("*/" + library);
    }
    // A line is `PACKAGE:ARCHITECTURE: PATH`.
    const std::string owners = outputOf(search).text;
    for (const std::string_view line : split(owners, '\n')) {
        const std::string package(line.substr(0, line.find(':')));
        if (const std::string notice = "/usr/share/doc/" + package + "/copyright"; fs::exists(notice)) {
            archive.addFile("notices/" + package + ".txt", notice);
            libraries.erase(std::string(line.substr(line.rfind('/') + 1)));
        }
    }
    if (!libraries.empty()) {
        progress.notice(fmt::format("Found no licence notice for {}. Add them before you pass the worker on.",
                                    fmt::join(libraries, ", ")));
    }
}

} // namespace

void writeWorkerArchive(const std::string& program, const std::string& path, Progress& progress)
{
    progress.begin("Packing the worker");
    const fs::path programFile = fs::canonical(pathOf(program));
    const CommandOutput list = outputOf({"ldd", pathText(programFile)});
    if (!list.succeeded || list.text.find("not found") != std::string::npos) {
        throw Error(fmt::format("ldd could not list the libraries of {}.", program));
    }
    Archive archive(path);
    archive.addText("worker", launcher);
    archive.addFile("onefold-cli", program);
    std::set<std::string> libraries;
    // A library's line is `NAME => PATH (ADDRESS)`, and the loader's is `PATH (ADDRESS)`.
    for (const std::string_view line : split(list.text, '\n')) {
        const std::string entry(trimmed(line.substr(0, line.rfind(" ("))));
        const std::size_t arrow = entry.find(" => ");
        const std::string file = arrow == std::string::npos ? entry : entry.substr(arrow + 4);
        if (entry.starts_with('/')) {
            archive.addFile("loader", file);
        } else if (arrow != std::string::npos) {
            archive.addFile("lib/" + entry.substr(0, arrow), file);
            libraries.insert(entry.substr(0, arrow));
        }
    }
    addNotices(archive, programFile, std::move(libraries), progress);
    archive.close(progress);
}

} // namespace onefold
