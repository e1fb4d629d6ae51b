#include "app/cli/login.h"

#include "core/io/odbc/databases.h"

#include <fmt/core.h>

#include <iostream>

#if defined(_WIN32)
#include "core/io/paths.h"

#include <windows.h>

#include <array>
#else
#include <termios.h>
#include <unistd.h>
#endif

namespace onefold::cli {
namespace {

/// Nothing if standard input is no terminal.
std::optional<std::string> askUnseen(const std::string& question)
{
    std::string answer;
#if defined(_WIN32)
    const HANDLE console = GetStdHandle(STD_INPUT_HANDLE);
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
    const std::wstring_view line(typed.data(), count);
    answer = pathText(line.substr(0, line.find_first_of(L"\r\n")));
#else
    termios usual{};
    if (tcgetattr(STDIN_FILENO, &usual) != 0) {
        return std::nullopt;
    }
    termios unseen = usual;
    unseen.c_lflag &= ~tcflag_t{ECHO};
    tcsetattr(STDIN_FILENO, TCSAFLUSH, &unseen);
    std::cerr << question;
    std::getline(std::cin, answer);
    tcsetattr(STDIN_FILENO, TCSAFLUSH, &usual);
#endif
    std::cerr << '\n';
    return answer;
}

} // namespace

void logInIfNeeded(const std::string& location)
{
    const std::optional<DatabaseAddress> address = DatabaseAddress::of(location);
    if (!address) {
        return;
    }
    try {
        checkLogin(*address);
    } catch (const LoginError& error) {
        const std::optional<std::string> password = askUnseen(fmt::format("Password for {}: ", address->sourceName()));
        if (!password) {
            throw Error(fmt::format("{}\nGive the password in ONEFOLD_ODBC_PASSWORD, and a user as in "
                                    "\"odbc:DSN=NAME;UID=USER:TABLE\".",
                                    error.what()));
        }
        usePassword(*address, *password);
    }
}

} // namespace onefold::cli
