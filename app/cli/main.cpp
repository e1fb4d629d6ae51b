#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/progress_line.h"
#include "core/base/memory.h"
#include "core/base/names.h"
#include "core/base/parallel.h"
#include "core/base/vectors.h"
#include "core/base/version.h"
#include "core/match/matcher.h"
#include "core/workflow/files/file_transaction.h"
#include "core/workflow/files/location.h"

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include <iostream>

namespace onefold::cli {
namespace {

enum ExitStatus { Done = 0, Failure = 1, WrongUsage = 2 };

std::vector<Command> allCommands()
{
    std::vector<Command> all;
    for (const auto group : {tableCommands, fixCommands, fieldCommands, cleaningCommands, matchCommands, enrichCommands,
                             suggestCommands, algorithmCommands, reviewCommands, consolidationCommands, mappingCommands,
                             sketchCommands, placeCommands, monthlyCommands, jobCommands, clusterCommands}) {
        std::ranges::move(group(), std::back_inserter(all));
    }
    return all;
}

/// Also spells out `1e11`, which is how a limit on pairs is most easily typed.
std::string checkCount(std::string& text)
{
    double number = 0;
    if (!CLI::detail::lexical_cast(text, number) || std::isnan(number) || number < 0 || number >= 1e19) {
        return "Expected a number of 0 or more, not \"" + text + "\".";
    }
    if (number == std::trunc(number)) {
        text = std::to_string(static_cast<std::uint64_t>(number));
    }
    return {};
}

void addArgument(CLI::App& parser, const Argument& argument)
{
    const auto add = [&]<typename T>(T* target) {
        if constexpr (std::is_same_v<T, bool>) {
            return parser.add_flag(argument.names, *target, argument.help);
        } else if constexpr (std::is_arithmetic_v<T>) {
            return parser.add_option(argument.names, *target, argument.help)->transform(CLI::Validator(checkCount, ""));
        } else {
            return parser.add_option(argument.names, *target, argument.help);
        }
    };
    CLI::Option* option = std::visit(add, argument.target)->required(argument.required);
    if (!option->get_positional()) {
        // A repeatable option takes one value each time, so that it cannot swallow the inputs after it.
        option->allow_extra_args(false);
    }
    if (!argument.choices.empty()) {
        option->transform(CLI::IsMember(argument.choices, CLI::ignore_case));
    }
}

/// Whichever command opens a project first sees to an export that was interrupted.
void finishExportsOf(const Command& command, Progress& progress)
{
    std::vector<std::string> texts;
    for (const Argument& argument : command.arguments) {
        if (const auto* const* text = std::get_if<std::string*>(&argument.target)) {
            texts.push_back(**text);
        } else if (const auto* const* list = std::get_if<std::vector<std::string>*>(&argument.target)) {
            texts.insert(texts.end(), (*list)->begin(), (*list)->end());
        }
    }
    for (const std::string& text : texts) {
        try {
            if (const Location location(text); location.isProject()) {
                Project project(location.file);
                finishExports(project, progress);
            }
        } catch (const Error&) {
            continue; // The command itself says what is wrong with the file, or creates it.
        }
    }
}

ExitStatus execute(const Command& command)
{
    Progress progress;
    ExitStatus status = Done;
    std::string failure;
    try {
        if (const char* vectors = std::getenv("ONEFOLD_VECTORS")) {
            limitVectors(vectors);
        }
        const ProgressLine line(progress);
        finishExportsOf(command, progress);
        command.run(progress);
    } catch (const TooManyPairs& refusal) {
        status = Failure;
        failure =
            fmt::format("{}\nNarrow the keys, or allow the run with --max-pairs {}.", refusal.what(), refusal.pairs());
    } catch (const UsageError& error) {
        status = WrongUsage;
        failure = error.what();
    } catch (const std::bad_alloc&) {
        status = Failure;
        failure = "There is not enough memory for this job.";
    } catch (const std::exception& error) {
        status = Failure;
        failure = error.what();
    }
    for (const std::string& notice : progress.notices()) {
        std::cerr << notice << '\n';
    }
    if (status != Done) {
        std::cerr << "onefold-cli " << command.name << ": " << failure << '\n';
    }
    return status;
}

int run(int argc, char** argv)
{
    CLI::App parser("Finds, merges and counts records in CSV files, workbooks and Onefold projects.", "onefold-cli");
    parser.set_version_flag("--version", "onefold-cli " + std::string(programVersion()));
    parser.require_subcommand(1);
    parser.allow_windows_style_options(false); // Or //server/share/list.csv would be taken for an option.

    int threads = 0;
    const std::vector<Command> commands = allCommands();
    for (const Command& command : commands) {
        CLI::App& subcommand = *parser.add_subcommand(command.name, command.summary);
        for (const Argument& argument : command.arguments) {
            addArgument(subcommand, argument);
        }
        addArgument(subcommand, {"--threads", &threads, "Use at most this many threads (default: all cores)"});
    }
    try {
        parser.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        if (argc > 1 && argv[1][0] != '-' && parser.get_subcommands().empty()) {
            std::vector<std::string> names;
            std::ranges::transform(commands, std::back_inserter(names), &Command::name);
            std::cerr << unknownNameMessage("command", argv[1], names) << '\n';
            return WrongUsage;
        }
        return parser.exit(error) == 0 ? Done : WrongUsage;
    }
    limitThreads(static_cast<std::size_t>(threads));
    return execute(*std::ranges::find(commands, parser.get_subcommands().front()->get_name(), &Command::name));
}

} // namespace
} // namespace onefold::cli

int main(int argc, char** argv)
{
    const onefold::cli::Console console;
    onefold::returnLargeBlocksWhenFreed();
    return onefold::cli::run(argc, argv);
}
