#pragma once

#include <string>

namespace onefold::cli {

/// If `location` is a database's that wants a password, asks for it on the terminal, or else says how to give one.
void logInIfNeeded(const std::string& location);

} // namespace onefold::cli
