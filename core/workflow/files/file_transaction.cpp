#include "core/workflow/files/file_transaction.h"

#include "core/base/error.h"
#include "core/io/odbc/address.h"
#include "core/io/output_file.h"
#include "core/io/paths.h"
#include "core/rules/json.h"

#include <fmt/core.h>

namespace onefold {

namespace {

namespace fs = std::filesystem;

constexpr std::string_view pendingKind = "pending-export";

void note(Project& project, const std::vector<std::string>& paths, bool isCommitted)
{
    project.saveDocument(pendingKind, paths.front(), Json().set("files", paths).set("committed", isCommitted).text());
}

void dropDrafts(std::span<const std::string> paths)
{
    for (const std::string& path : paths) {
        std::error_code missing;
        fs::remove(OutputFile::draftOf(path), missing);
    }
}

/// A file that has no draft is in its place already, or was written directly.
void putInPlace(std::span<const std::string> paths)
{
    for (const std::string& path : paths) {
        std::error_code missing;
        const fs::path draft = OutputFile::draftOf(path);
        if (!replaceFile(draft, resolvedPath(pathOf(path)))) {
            if (const std::string reason = lastSystemError(); fs::exists(draft, missing)) {
                throw Error(fmt::format("Cannot write {}: {}. It is waiting as {}.", path, reason, pathText(draft)));
            }
        }
    }
}

/// If the project is locked, the note stays for the next opening, which finds nothing left to do.
void forget(Project& project, const std::string& name)
{
    try {
        project.removeDocument(pendingKind, name);
    } catch (const Error&) {
        return;
    }
}

void finish(const Document& pending, Progress& progress)
{
    std::vector<std::string> paths;
    bool isCommitted = false;
    JsonReader::parse(pending.content, [&](JsonReader& json) {
        json.read("files", paths);
        json.read("committed", isCommitted);
    });
    if (isCommitted) {
        putInPlace(paths);
    } else {
        dropDrafts(paths);
    }
    progress.notice(fmt::format("The export to {} was interrupted. {}", pending.name,
                                isCommitted ? "It has been completed." : "It has been undone, and changed nothing."));
}

} // namespace

void commitWithFiles(Project* project, std::vector<std::string> paths, const std::function<void()>& changes)
{
    std::erase_if(paths,
                  [](const std::string& path) { return path.empty() || path == "-" || DatabaseAddress::of(path); });
    for (std::string& path : paths) {
        path = pathText(absolutePath(pathOf(path)));
    }
    const bool isNoted = project != nullptr && !paths.empty();
    if (isNoted) {
        note(*project, paths, false);
    }
    try {
        const auto commit = [&] {
            changes();
            if (isNoted) {
                note(*project, paths, true);
            }
        };
        project != nullptr ? project->transaction(commit) : commit();
    } catch (...) {
        dropDrafts(paths);
        if (isNoted) {
            forget(*project, paths.front());
        }
        throw;
    }
    putInPlace(paths);
    if (isNoted) {
        forget(*project, paths.front());
    }
}

void finishExports(Project& project, Progress& progress)
{
    if (project.isReadOnly() || project.documentNames(pendingKind).empty()) {
        return;
    }
    try {
        // A program that is still at work on its export holds the lock.
        project.transaction([&] {
            for (const Document& pending : project.documents(pendingKind)) {
                finish(pending, progress);
                project.removeDocument(pendingKind, pending.name);
            }
        });
    } catch (const Error& error) {
        progress.notice(fmt::format("An export is not finished. {}", error.what()));
    }
}

} // namespace onefold
