#include "app/cli/match_options.h"
#include "core/base/names.h"
#include "core/rules/mapping_text.h"
#include "core/workflow/run/mapping.h"

#include <fmt/core.h>

namespace onefold::cli {
namespace {

struct Settings : MatchOptions {
    std::string weights;
    std::string rules;
    std::string conditions;
    std::string undecided;
    bool scores = false;

    /// The options for reading describe the two tables, not these small files.
    Table readSettingsTable(const std::string& location, Progress& progress)
    {
        return readInput({.location = io.input(location).location}, progress).rows;
    }

    MappingSettings readMapping(Progress& progress)
    {
        MappingSettings mapping{.columns = parseConditions(conditions),
                                .maxPairs = maxPairs == 0 ? defaultMaxPairs : maxPairs,
                                .linkMode = oneToOne ? LinkMode::OneToOne : LinkMode::AllPartners};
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

void mapTables(Settings& given, Progress& progress)
{
    const MatchTables tables = given.readTables({}, progress);
    throwIfAny(mappingProblems({.columns = parseConditions(given.conditions)}, tables.suspects, *tables.candidates));
    const ProjectInputs opened = given.stored({});
    const RunRecipe recipe{.tables = opened.scope.tables,
                           .job = {.tableCount = 2, .step = given.readMapping(progress)}};
    const bool wantsUndecided = !given.undecided.empty();
    checkOutput(given.io.outputTo(given.undecided));
    if (wantsUndecided && isSameOutput(given.undecided, given.io.output().path)) {
        throw UsageError("--undecided needs a file of its own.");
    }

    Deliverable result;
    try {
        result = produce(opened.project.get(), recipe, progress,
                         {tables, {}, {.mapper = wantsUndecided ? std::make_shared<Mapper>() : nullptr}});
    } catch (const TooManyPairs& refusal) {
        throw Error(
            fmt::format("{}\nTighten it, or allow the run with --max-pairs {}.", refusal.what(), refusal.pairs()));
    }
    const MappingResult& mapping = *result.run->mapping;
    if (given.scores) {
        result.parts.front().rows = pairsTable(mapping, mapping.mapped, WithScores::Yes);
    }
    if (wantsUndecided) {
        result.parts.push_back({{}, pairsTable(mapping, mapping.undecided, WithScores{given.scores}), given.undecided});
    } else if (!mapping.undecided.empty()) {
        progress.notice(fmt::format("At least {} stayed undecided; --undecided FILE writes them.",
                                    counted(mapping.undecided.size(), "pair")));
    }
    deliver(opened.project.get(), result, {given.io.output()}, progress);
    given.io.writeRejects(progress);
}

} // namespace

std::vector<Command> mappingCommands()
{
    const auto given = std::make_shared<Settings>();
    given->inputs.resize(2);
    return {{"consolidate", "Maps the records of two tables by transformation weights and mapping rules",
             given->io.withCommon(
                 {{"A", &given->inputs.front(), "The first table", true},
                  {"B", &given->inputs.back(), "The second table", true},
                  {"--weights", &given->weights, "A table of transformation, column, weight", true},
                  {"--rules", &given->rules, "A table of rule_string, mapped", true},
                  {"--on", &given->conditions, "The columns to compare, as in 'name=name, zip=postcode'", true},
                  {"--undecided", &given->undecided, "Write each record's best three undecided pairs to this file"},
                  {"--scores", &given->scores, "Start each pair with the score of each compared column"},
                  {"--one-to-one", &given->oneToOne, "Give each record one partner at most, best pairs first"},
                  {"--max-pairs", &given->maxPairs, "Allow a run of up to this many pairs (default: 10000000000)"}}),
             [given](Progress& progress) { mapTables(*given, progress); }}};
}

} // namespace onefold::cli
