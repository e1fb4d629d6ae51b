#pragma once

#include "core/base/progress.h"

#include <cstdint>
#include <functional>
#include <stdexcept>
#include <string>
#include <variant>
#include <vector>

namespace onefold::cli {

/// One positional argument (`INPUT`) or option (`-o,--output`), and the variable that receives it.
struct Argument {
    using Target = std::variant<bool*, int*, std::uint64_t*, double*, std::string*, std::vector<std::string>*>;

    std::string names;
    Target target;
    std::string help;
    bool required = false;
    std::vector<std::string> choices;
};

/// A subcommand, described as data so that only main.cpp pays for compiling the argument parser.
/// `run` owns the variables that the arguments point to. It throws Error for bad input and UsageError for wrong usage.
struct Command {
    std::string name;
    std::string summary;
    std::vector<Argument> arguments;
    std::function<void(Progress&)> run;
};

class UsageError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

// One file each.
std::vector<Command> tableCommands();
std::vector<Command> fieldCommands();
std::vector<Command> cleaningCommands();
std::vector<Command> matchCommands();
std::vector<Command> suggestCommands();
std::vector<Command> algorithmCommands();
std::vector<Command> consolidationCommands();
std::vector<Command> mappingCommands();
std::vector<Command> sketchCommands();
std::vector<Command> placeCommands();
std::vector<Command> reviewCommands();
std::vector<Command> monthlyCommands();
std::vector<Command> jobCommands();
std::vector<Command> clusterCommands();

} // namespace onefold::cli
