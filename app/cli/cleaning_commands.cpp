#include "app/cli/match_options.h"
#include "core/base/names.h"
#include "core/fields/parse/parts.h"
#include "core/rules/cleaning_json.h"
#include "core/rules/cleaning_suggestion.h"
#include "core/text/column_names.h"
#include "core/workflow/households/mailing.h"
#include "core/workflow/run/project_job.h"
#include "core/workflow/spellings/spellings.h"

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
        own.push_back({"--dictionaries", &dictionaries, "A JSON file of words to add to the built-in dictionaries"});
        return io.withCommon(std::move(own));
    }

    Argument countryArgument()
    {
        return {"--country", &country, "The country of rows that name none (default: what the table shows)"};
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
            settings->with({settings->countryArgument(),
                            {"--phones", &settings->phones, "The form of phone numbers", false, {"e164", "national"}},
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
                 {"--as", &settings->kind, "What it holds", true, {parsedKindNames.begin(), parsedKindNames.end()}},
                 settings->countryArgument()}),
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

Command spellingsCommand()
{
    struct Settings : CleaningOptions {
        std::string column;
        std::string cleaning;
        bool listsClusters = false;
        bool listsSteps = false;
    };
    const auto settings = std::make_shared<Settings>();
    const auto run = [settings](Progress& progress) {
        if (settings->listsClusters && settings->listsSteps) {
            throw UsageError("Give either --list or --steps.");
        }
        const DictionaryAdditions additions = settings->additions();
        CleaningSteps steps =
            settings->cleaning.empty() ? CleaningSteps() : cleaningFromJson(settings->io.readText(settings->cleaning));
        Table table = settings->io.read(settings->input, progress);
        const std::string& column = settings->column;
        const SpellingClusters clusters = spellingClusters(table, column, steps, progress, additions);
        steps = withSpellings(std::move(steps), column, clusters, Refusals::AskAgain);
        progress.notice("Found " + counted(clusters.size(), "cluster") + " of spellings.");
        if (settings->listsClusters) {
            return settings->io.write(spellingsTable(clusters), progress);
        }
        if (settings->listsSteps) {
            return settings->io.writeText(cleaningToJson(steps), progress);
        }
        const Table standard = cleaned(table, steps, progress, additions);
        const std::size_t index = requireColumn(standard, column);
        table.addColumn(unusedName(standard.names()[index] + "_standard", table.names()), standard.sharedColumn(index));
        settings->io.write(table, progress);
    };
    return {
        "spellings", "Adds a column in which all spellings of a value are one",
        settings->with({{"--column", &settings->column, "The column to look at", true},
                        {"--clean", &settings->cleaning, "Cleaning steps as JSON, with any earlier answers"},
                        {"--list", &settings->listsClusters, "Write the clusters, doubtful ones too, and not the rows"},
                        {"--steps", &settings->listsSteps, "Write the steps, for --clean, and not the rows"}}),
        run};
}

Command householdsCommand()
{
    struct Settings : MatchOptions {
        std::string rule;
        LetterWording wording;
    };
    const auto given = std::make_shared<Settings>();
    given->inputs.resize(1);
    const auto run = [given](Progress& progress) {
        checkWording(given->wording);
        const ProjectInputs opened = given->stored({});
        std::optional<Job> job;
        if (!given->rule.empty()) {
            job = given->readRule(given->rule);
        } else if (opened.project) {
            job = projectJob(*opened.project, opened.scope.tables);
        }
        const MatchTables tables = given->readTables(job.value_or(Job()), progress);
        given->run({.form = RunRecipe::Form::Households,
                    .job = jobForHouseholds(job, tables, progress),
                    .wording = given->wording},
                   tables, progress);
    };
    LetterWording& wording = given->wording;
    return {"households", "Writes a row for each home that can be written to, and beside it those left out",
            given->io.withCommon(
                {{"INPUT", given->inputs.data(), "A file, - or PROJECT.onefold:TABLE", true},
                 {"--rule", &given->rule,
                  "The rule that finds one person's records (default: the project's, or suggest one)"},
                 {"--addressee", &wording.addressee, "With {names}, {given}, {formal} or {family} (default: {names})"},
                 {"--greeting", &wording.greeting, "The same (default: Dear {given})"},
                 {"--and", &wording.conjunction, "The word between two names (default: and)"},
                 {"--nameless", &wording.nameless, "For a home with no name (default: Resident)"}}),
            run};
}

} // namespace

std::vector<Command> cleaningCommands()
{
    return {standardizeCommand(), parseCommand(), spellingsCommand(), householdsCommand()};
}

} // namespace onefold::cli
