#include "core/io/paths.h"

#include "core/base/error.h"
#include "core/text/normalize.h"

#if defined(_WIN32)
#include <windows.h>
#endif

namespace onefold {

std::filesystem::path pathOf(std::string_view text)
{
    return std::u8string(text.begin(), text.end());
}

std::string pathText(const std::filesystem::path& path)
{
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

std::filesystem::path absolutePath(const std::filesystem::path& path)
{
#if defined(_WIN32)
    std::wstring whole(GetFullPathNameW(path.c_str(), 0, nullptr, nullptr), L'\0');
    whole.resize(GetFullPathNameW(path.c_str(), static_cast<DWORD>(whole.size()), whole.data(), nullptr));
    return whole;
#else
    // A ".." stays, since what it means depends on the links before it.
    std::error_code noFolder;
    std::filesystem::path whole;
    for (const std::filesystem::path& part : std::filesystem::absolute(path, noFolder)) {
        if (part != ".") {
            whole /= part;
        }
    }
    return whole;
#endif
}

std::filesystem::path resolvedPath(const std::filesystem::path& path)
{
#if defined(__MINGW32__)
    return absolutePath(path);
#else
    std::error_code fault;
    const std::filesystem::path resolved = std::filesystem::weakly_canonical(absolutePath(path), fault);
    return fault ? absolutePath(path) : resolved;
#endif
}

bool isSamePlace(const std::filesystem::path& path, const std::filesystem::path& other)
{
#if defined(_WIN32)
    return CompareStringOrdinal(resolvedPath(path).c_str(), -1, resolvedPath(other).c_str(), -1, TRUE) == CSTR_EQUAL;
#else
    return resolvedPath(path) == resolvedPath(other);
#endif
}

bool hasExtension(std::string_view path, std::string_view extension)
{
    return normalized(pathText(pathOf(path).extension())) == extension;
}

void makeFolder(const std::string& path)
{
    std::error_code fault;
    std::filesystem::create_directories(pathOf(path), fault);
    if (fault) {
        throw Error("Cannot make the folder " + path + ": " + fault.message() + '.');
    }
}

} // namespace onefold
