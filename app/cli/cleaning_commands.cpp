#include "app/cli/io_options.h"
#include "core/fields/parse/parts.h"
#include "core/rules/cleaning_json.h"
#include "core/rules/cleaning_suggestion.h"
#include "core/text/column_names.h"

namespace onefold::cli {
namespace {

struct CleaningOptions {
    IoOptions io;
    std::string input;
    std::string country;
    std::string dictionaries;

    std::vector<Argument> with(std::vector<Argument> own)
    {
        own.insert(own.begin(), {"INPUT", &input, "A file, - or PROJECT.onefold:TABLE", true});
        own.push_back({"--country", &country, "The country of rows that name none (default: what the table shows)"});
        own.push_back({"--dictionaries", &dictionaries, "A JSON file of words to add to the built-in dictionaries"});
        return io.withCommon(std::move(own));
    }

    DictionaryAdditions additions()
    {
        return dictionaries.empty() ? DictionaryAdditions() : dictionariesFromJson(io.readText(dictionaries));
    }
};

Command standardizeCommand()
{
    struct Settings : CleaningOptions {
        std::string phones = "e164";
        bool listsSteps = false;
    };
    const auto settings = std::make_shared<Settings>();
    return {"standardize", "Gives names, phones, addresses and dates one form each",
            settings->with({{"--phones", &settings->phones, "The form of phone numbers", false, {"e164", "national"}},
                            {"--steps", &settings->listsSteps, "Write the steps, for --clean, and not the rows"}}),
            [settings](Progress& progress) {
                const DictionaryAdditions additions = settings->additions();
                const Table table = settings->io.read(settings->input, progress);
                const StandardisingOptions options{settings->country, settings->phones == "national", additions};
                CleaningSteps steps;
                for (SuggestedStep& suggested : suggestedCleaning(table, progress, options)) {
                    progress.notice(describe(steps.emplace_back(std::move(suggested.step))) + '.');
                }
                if (settings->listsSteps) {
                    settings->io.writeText(cleaningToJson(steps), progress);
                } else {
                    settings->io.write(cleaned(table, steps, progress, additions), progress);
                }
            }};
}

Command parseCommand()
{
    struct Settings : CleaningOptions {
        std::string column;
        std::string kind;
    };
    const auto settings = std::make_shared<Settings>();
    return {"parse", "Adds a column for each part of a name, an address, a phone or an e-mail",
            settings->with(
                {{"--column", &settings->column, "The column to parse", true},
                 {"--as", &settings->kind, "What it holds", true, {parsedKindNames.begin(), parsedKindNames.end()}}}),
            [settings](Progress& progress) {
                const DictionaryAdditions additions = settings->additions();
                const Table table = settings->io.read(settings->input, progress);
                const auto kind = std::ranges::find(parsedKindNames, settings->kind) - parsedKindNames.begin();
                CleaningStep step = parsingStep(table, requireColumn(table, settings->column),
                                                parsedKinds.at(static_cast<std::size_t>(kind)));
                if (!settings->country.empty()) {
                    step.countries.usual = settings->country;
                }
                settings->io.write(cleaned(table, {step}, progress, additions), progress);
            }};
}

} // namespace

std::vector<Command> cleaningCommands()
{
    return {standardizeCommand(), parseCommand()};
}

} // namespace onefold::cli
