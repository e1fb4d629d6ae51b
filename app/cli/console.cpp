#include "app/cli/console.h"

#include <iostream>

#if defined(_WIN32)
#include "core/io/file_handle.h"
#include "core/io/paths.h"

#include <windows.h>

#include <array>
#else
#include <termios.h>
#include <unistd.h>
#endif

namespace onefold::cli {

#if defined(_WIN32)

Console::Console() : m_codePageBefore(GetConsoleOutputCP())
{
    standardStream(stdin);
    standardStream(stdout);
    SetConsoleOutputCP(CP_UTF8);
}

/// The console outlives the program.
Console::~Console()
{
    std::fflush(stdout);
    SetConsoleOutputCP(m_codePageBefore);
}

std::optional<std::string> Console::askUnseen(const std::string& question)
{
    HANDLE console = GetStdHandle(STD_INPUT_HANDLE);
    DWORD mode = 0;
    if (GetConsoleMode(console, &mode) == 0) {
        return std::nullopt;
    }
    SetConsoleMode(console, mode & ~DWORD{ENABLE_ECHO_INPUT});
    std::cerr << question;
    std::array<wchar_t, 1024> typed{};
    DWORD count = 0;
    ReadConsoleW(console, typed.data(), typed.size(), &count, nullptr);
    SetConsoleMode(console, mode);
    std::cerr << '\n';
    const std::wstring_view line(typed.data(), count);
    return pathText(line.substr(0, line.find_first_of(L"\r\n")));
}

#else

Console::Console() = default;
Console::~Console() = default;

std::optional<std::string> Console::askUnseen(const std::string& question)
{
    termios usual{};
    if (tcgetattr(STDIN_FILENO, &usual) != 0) {
        return std::nullopt;
    }
    termios unseen = usual;
    unseen.c_lflag &= ~tcflag_t{ECHO};
    tcsetattr(STDIN_FILENO, TCSAFLUSH, &unseen);
    std::cerr << question;
    std::string answer;
    std::getline(std::cin, answer);
    tcsetattr(STDIN_FILENO, TCSAFLUSH, &usual);
    std::cerr << '\n';
    return answer;
}

#endif

} // namespace onefold::cli
