#include "app/cli/match_options.h"
#include "core/rules/mapping_text.h"
#include "core/workflow/tuning/teaching.h"

#include <fmt/core.h>

namespace onefold::cli {
namespace {

struct Settings : MatchOptions {
    std::string rule;
    std::uint64_t count = 10;
    std::string conditions;
    std::string rulesOutput;

    std::vector<Argument> arguments(std::vector<Argument> own,
                                    const std::string& inputHelp = "One table to find duplicates in, or two to link")
    {
        own.insert(own.begin(), {"INPUT", &inputs, inputHelp, true});
        std::ranges::move(labelArguments(), std::back_inserter(own));
        return io.withCommon(std::move(own));
    }

    MatchTables read(const Job& job, Progress& progress)
    {
        if (inputs.size() > 2) {
            throw UsageError("Give one table or two.");
        }
        return readTables(job, progress);
    }
};

void suggest(Settings& given, Progress& progress)
{
    const MatchTables tables = given.read({}, progress);
    Job job = given.suggest(tables, given.readDecisions({}, tables, progress), progress);
    keepKinds(job, {statedKindsOf(tables.suspects), statedKindsOf(tables.candidateTable())});
    given.io.writeText(jobToJson(job), progress);
}

void teach(Settings& given, Progress& progress)
{
    Job job = given.rule.empty() ? Job() : given.readRule(given.rule);
    const MatchTables tables = given.read(job, progress);
    const Decisions decisions = given.readDecisions(job, tables, progress);
    if (given.rule.empty()) {
        job = given.suggest(tables, decisions, progress);
    }
    Matcher matcher;
    const MatchResult result = matcher.match(cleanedTables(job, tables, progress), *job.match(), decisions, progress);
    const std::vector<RecordPair> questions = questionsAbout(matcher, result, decisions, given.count, progress);
    given.io.write(questionsTable(tables, decisions, questions, given.idColumn), progress);
}

void fitWeights(Settings& given, Progress& progress)
{
    if (given.inputs.size() != 2) {
        throw UsageError("Give two tables.");
    }
    const MatchTables tables = given.read({}, progress);
    const Output rulesOutput = given.io.outputTo(given.rulesOutput);
    const std::vector<LabelledPair> labels = labelsOf(given.readDecisions({}, tables, progress), tables);
    checkOutput(rulesOutput);
    if (isSameOutput(given.rulesOutput, given.io.output().path)) {
        throw UsageError("--rules needs a file of its own.");
    }
    const MappingResult unfitted =
        Mapper().map(tables, {.columns = parseConditions(given.conditions)}, progress, NearMisses::Skipped);
    const auto [settings, effect] = refitMapping(unfitted, labels, progress);
    progress.notice(fmt::format("The fit agrees with {} of the {} labels.", effect.rightAfter, effect.answers));
    given.io.write(weightsTable(settings), progress);
    writeTable(rulesTable(settings), rulesOutput, progress);
}

Command commandOf(std::string name, std::string summary, void (*run)(Settings&, Progress&),
                  std::vector<Argument> (*argumentsOf)(Settings&))
{
    const auto given = std::make_shared<Settings>();
    return {std::move(name), std::move(summary), argumentsOf(*given),
            [given, run](Progress& progress) { run(*given, progress); }};
}

} // namespace

std::vector<Command> suggestCommands()
{
    return {
        commandOf("suggest", "Writes a job with cleaning steps, keys and a rule that suit the tables", suggest,
                  [](Settings& given) { return given.arguments({}); }),
        commandOf("teach", "Writes a labels file with the pairs whose answers would help most", teach,
                  [](Settings& given) {
                      return given.arguments({{"--rule", &given.rule, "A match rule or a job (default: suggest one)"},
                                              {"--count", &given.count, "How many pairs to ask about (default: 10)"}});
                  }),
        commandOf("fit-weights", "Writes transformation weights and mapping rules that fit labelled pairs", fitWeights,
                  [](Settings& given) {
                      return given.arguments(
                          {{"--on", &given.conditions, "The columns to compare, as in 'name=name, zip=postcode'", true},
                           {"--rules", &given.rulesOutput, "Write the mapping rules to this file", true}},
                          "The two tables");
                  })};
}

} // namespace onefold::cli
