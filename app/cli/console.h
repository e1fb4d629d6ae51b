#pragma once

#include <optional>
#include <string>

namespace onefold::cli {

/// While it lives, standard input and output pass bytes unchanged, and the terminal shows UTF-8.
class Console {
public:
    Console();
    Console(const Console&) = delete;
    Console& operator=(const Console&) = delete;
    ~Console();

    /// Reads a line without showing it. Nothing if standard input is no terminal.
    static std::optional<std::string> askUnseen(const std::string& question);

private:
    [[maybe_unused]] unsigned m_codePageBefore = 0;
};

} // namespace onefold::cli
