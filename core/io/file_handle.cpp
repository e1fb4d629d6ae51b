#include "core/io/file_handle.h"

#include <fcntl.h>

#include <cerrno>

#if defined(_WIN32)
#include <io.h>
#include <sys/stat.h>
#include <windows.h>
#else
#include <unistd.h>
#endif

namespace onefold {

void FileCloser::operator()(std::FILE* file) const
{
    if (file != stdin && file != stdout) {
        std::fclose(file);
    }
}

FileHandle openFile(const std::filesystem::path& path, std::string_view mode)
{
#if defined(_WIN32)
    _doserrno = ERROR_SUCCESS;
    // The C library that MinGW uses does not know the mode "x".
    if (mode == "wbx") {
        const int descriptor = _wopen(path.c_str(), _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY, _S_IREAD | _S_IWRITE);
        return FileHandle(descriptor < 0 ? nullptr : _fdopen(descriptor, "wb"));
    }
    return FileHandle(_wfopen(path.c_str(), std::wstring(mode.begin(), mode.end()).c_str()));
#else
    return FileHandle(std::fopen(path.c_str(), std::string(mode).c_str()));
#endif
}

FileHandle standardStream(std::FILE* stream)
{
#if defined(_WIN32)
    _setmode(_fileno(stream), _O_BINARY);
#endif
    return FileHandle(stream);
}

UnnamedFile openUnnamedFile([[maybe_unused]] const std::filesystem::path& folder)
{
#if defined(__linux__)
    if (const int descriptor = open(folder.c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666); descriptor >= 0) {
        UnnamedFile file{FileHandle(fdopen(descriptor, "wb")), "/proc/self/fd/" + std::to_string(descriptor)};
        if (access(file.path.c_str(), W_OK) == 0) {
            return file;
        }
    }
#endif
    return {};
}

bool giveName([[maybe_unused]] const std::filesystem::path& unnamed, [[maybe_unused]] const std::filesystem::path& name)
{
#if defined(__linux__)
    return linkat(AT_FDCWD, unnamed.c_str(), AT_FDCWD, name.c_str(), AT_SYMLINK_FOLLOW) == 0;
#else
    return false;
#endif
}

bool replaceFile(const std::filesystem::path& from, const std::filesystem::path& to)
{
#if defined(_WIN32)
    // Virus scanners and indexers hold a new file for a moment.
    constexpr int attempts = 20;
    constexpr DWORD pauseMilliseconds = 100;
    for (int attempt = 1; MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING) == 0; ++attempt) {
        const DWORD cause = GetLastError();
        const bool isHeld = cause == ERROR_SHARING_VIOLATION || cause == ERROR_ACCESS_DENIED;
        if (!isHeld || attempt == attempts) {
            _doserrno = isHeld ? ERROR_SHARING_VIOLATION : cause;
            errno = isHeld ? EACCES : cause == ERROR_FILE_NOT_FOUND || cause == ERROR_PATH_NOT_FOUND ? ENOENT : EIO;
            return false;
        }
        Sleep(pauseMilliseconds);
    }
    return true;
#else
    return std::rename(from.c_str(), to.c_str()) == 0;
#endif
}

bool syncToDisk(std::FILE* file)
{
#if defined(_WIN32)
    return _commit(_fileno(file)) == 0;
#else
    return fsync(fileno(file)) == 0;
#endif
}

std::string lastSystemError()
{
#if defined(_WIN32)
    if (errno == EACCES && (_doserrno == ERROR_SHARING_VIOLATION || _doserrno == ERROR_LOCK_VIOLATION)) {
        return "It is open in another program, such as Excel. Close it there, and try again";
    }
    if (_doserrno == ERROR_INVALID_NAME) {
        return R"(On Windows, a file's name cannot hold any of < > : " | ? *)";
    }
    if (errno == ENOENT && _doserrno == ERROR_FILENAME_EXCED_RANGE) {
        return "The path is longer than this Windows allows. Turn on its long paths, or choose a shorter one";
    }
#endif
    return std::generic_category().message(errno);
}

} // namespace onefold
