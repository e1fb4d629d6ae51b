#include "app/cli/io_options.h"
#include "core/base/names.h"
#include "core/rules/mapping_text.h"
#include "core/workflow/run/mapping.h"

#include <fmt/core.h>

namespace onefold::cli {
namespace {

struct Settings {
    IoOptions io;
    std::string first;
    std::string second;
    std::string weights;
    std::string rules;
    std::string conditions;
    std::string undecided;
    bool scores = false;
    std::uint64_t maxPairs = defaultMaxPairs;

    /// The options for reading describe the two tables, not these small files.
    Table readSettingsTable(const std::string& location, Progress& progress)
    {
        return readInput({.location = io.input(location).location}, progress).rows;
    }

    MappingSettings readMapping(Progress& progress)
    {
        MappingSettings mapping{.columns = parseConditions(conditions), .maxPairs = maxPairs};
        std::vector<Problem> problems;
        for (const auto& [location, with] : {std::pair(weights, &withWeights), std::pair(rules, &withRules)}) {
            try {
                mapping = with(mapping, readSettingsTable(location, progress), location);
            } catch (const Error& error) {
                std::ranges::copy(error.problems(), std::back_inserter(problems));
            }
        }
        throwIfAny(std::move(problems));
        return mapping;
    }
};

void consolidate(Settings& given, Progress& progress)
{
    const Table first = given.io.read(given.first, progress);
    const Table second = given.io.read(given.second, progress);
    throwIfAny(mappingProblems({.columns = parseConditions(given.conditions)}, first, second));
    const MappingSettings mapping = given.readMapping(progress);
    checkOutput(given.io.output());
    if (!given.undecided.empty()) {
        checkOutput(given.io.outputTo(given.undecided));
        if (isSameOutput(given.undecided, given.io.output().path)) {
            throw UsageError("--undecided needs a file of its own.");
        }
    }
    warnOfRules(mapping, progress);

    MappingResult result;
    try {
        result = Mapper().map({first, second}, mapping, progress, NearMisses{!given.undecided.empty()});
    } catch (const TooManyPairs& refusal) {
        throw Error(
            fmt::format("{}\nTighten it, or allow the run with --max-pairs {}.", refusal.what(), refusal.pairs()));
    }
    given.io.write(pairsTable(result, result.mapped, WithScores{given.scores}), progress);
    if (!given.undecided.empty()) {
        writeTable(pairsTable(result, result.undecided, WithScores{given.scores}), given.io.outputTo(given.undecided),
                   progress);
    } else if (!result.undecided.empty()) {
        progress.notice(fmt::format("At least {} stayed undecided; --undecided FILE writes them.",
                                    counted(result.undecided.size(), "pair")));
    }
}

} // namespace

std::vector<Command> mappingCommands()
{
    const auto given = std::make_shared<Settings>();
    return {{"consolidate", "Maps the records of two tables by transformation weights and mapping rules",
             given->io.withCommon(
                 {{"A", &given->first, "The first table", true},
                  {"B", &given->second, "The second table", true},
                  {"--weights", &given->weights, "A table of transformation, column, weight", true},
                  {"--rules", &given->rules, "A table of rule_string, mapped", true},
                  {"--on", &given->conditions, "The columns to compare, as in 'name=name, zip=postcode'", true},
                  {"--undecided", &given->undecided, "Write each record's best three undecided pairs to this file"},
                  {"--scores", &given->scores, "Start each pair with the score of each compared column"},
                  {"--max-pairs", &given->maxPairs, "Allow a run of up to this many pairs (default: 10000000000)"}}),
             [given](Progress& progress) { consolidate(*given, progress); }}};
}

} // namespace onefold::cli
