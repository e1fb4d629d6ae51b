#include "app/cli/match_options.h"
#include "core/review/mapped_pairs.h"
#include "core/workflow/review/sample_sheet.h"
#include "core/workflow/run/export_run.h"

namespace onefold::cli {
namespace {

/// In the order of ExportForm.
const std::vector<std::string> runForms{"rows", "survivors", "duplicates", "uniques", "pairs", "ids"};

struct Settings : MatchOptions {
    std::string rule;
    std::string set;
    std::string show;
    std::string who = currentUser();
    std::uint64_t undo = 0;
    std::uint64_t sampleSize = usualSampleSize;
    std::string answers;
    bool confirmedOnly = false;

    std::vector<Argument> scopeArguments()
    {
        return {{"INPUT", &inputs, "PROJECT.onefold:TABLE, and a second one for two linked tables", true},
                {"--set", &set, "The set of decisions (default: the job's, or the default set)"}};
    }

    ProjectInputs openInputs(const std::string& usualSet)
    {
        if (inputs.size() > 2) {
            throw UsageError("Give one table, or two.");
        }
        ProjectInputs opened = stored(set.empty() ? usualSet : set);
        if (!opened.project) {
            throw Error("Decisions are kept in a project. Import the files into one, and name PROJECT.onefold:TABLE.");
        }
        return opened;
    }

    void exportReview(Progress& progress)
    {
        Job job = ruleOrProjectJob(rule);
        const MatchTables tables = readTables(job, progress);
        job.decisionSet = openInputs(job.decisionSet).scope.set;
        const auto form = static_cast<ExportForm>(std::ranges::find(runForms, show) - runForms.begin());
        run({RunRecipe::Form::Review, {}, job, {form, confirmedOnly}}, tables, progress);
    }

    void checkSample(Progress& progress)
    {
        constexpr std::uint64_t largestSample = 1000;
        Job job = ruleOrProjectJob(rule);
        const MatchTables tables = readTables(job, progress);
        const ProjectInputs opened = openInputs(job.decisionSet);
        job.decisionSet = opened.scope.set;
        if (job.match()) {
            applyTo(*job.match(), tables);
        }
        const std::optional<Table> sheet = answers.empty() ? std::nullopt : std::optional(io.read(answers, progress));
        if (const std::uint64_t size = sheet ? sheet->rowCount() : sampleSize; size == 0 || size > largestSample) {
            throw UsageError("A sample has from 1 to 1,000 pairs.");
        }
        const Engines engines{std::make_shared<Matcher>(), std::make_shared<Mapper>(), opened.project.get()};
        const Run found =
            runMatch({job, opened.scope.tables, tables, readDecisions(job, tables, progress)}, progress, engines);
        ReviewInput input = reviewInputOf(found, job);
        input.nearMisses = found.mapping ? undecidedLinks(*found.mapping)
                                         : nearMissesOf(*engines.matcher, found.result.matches, progress);
        input.who = who;
        Review review(*opened.project, std::move(input), progress);
        if (!sheet) {
            return io.write(sampleSheet(review, review.sample(sampleSize)), progress);
        }
        const BlindSample sample = judgedSample(review, *sheet);
        review.keepSample(*opened.project, sample);
        const SampleFigures figures = figuresOf(sample);
        std::string text;
        for (const std::string& line : {precisionInWords(figures.merged), missesInWords(figures.nearMisses)}) {
            text += line.empty() ? line : line + '\n';
        }
        io.writeText(text, progress);
    }

    void keepDecisions(Progress& progress)
    {
        const MatchTables tables = readTables({}, progress);
        const ProjectInputs opened = openInputs({});
        DecisionLog log(opened.scope, tables);
        log.catchUp(*opened.project);
        if (undo != 0) {
            log.undo(*opened.project, static_cast<std::int64_t>(undo), who);
        }
        if (!labelsFile.empty()) {
            log.appendLabels(*opened.project, {.text = labelsFile, .who = who}, *labels(progress), idColumn, progress);
        }
        log.catchUp(*opened.project);
        log.standing(progress);
        if (!show.empty() || (undo == 0 && labelsFile.empty())) {
            io.write(show == "log" ? log.table() : log.labels(idColumn), progress);
        }
    }
};

Command reviewCommand()
{
    const auto given = std::make_shared<Settings>();
    given->show = runForms.front();
    std::vector<Argument> arguments = given->scopeArguments();
    arguments.push_back({"--rule", &given->rule, "A match rule or a job (default: the project's)"});
    arguments.push_back({"--show", &given->show, "What to write (default: rows)", false, runForms});
    arguments.push_back({"--confirmed", &given->confirmedOnly, "Only what has been confirmed makes a collection"});
    for (const auto& group :
         {given->keyArguments(), given->oneTableArguments(), given->twoTableArguments(), given->runArguments()}) {
        std::ranges::copy_if(group, std::back_inserter(arguments), [](const Argument& option) {
            return option.names != "--labels" && option.names != "--id";
        });
    }
    return {"review", "Writes the outcome of a project's review",
            given->io.withCommon(given->merging.after(std::move(arguments))),
            [given](Progress& progress) { given->exportReview(progress); }};
}

Command decisionsCommand()
{
    const auto given = std::make_shared<Settings>();
    std::vector<Argument> arguments = given->scopeArguments();
    arguments.insert(arguments.end(),
                     {{"--show", &given->show, "What to write (default: labels)", false, {"labels", "log"}},
                      {"--import", &given->labelsFile, "Add a labels file to the log"},
                      {"--id", &given->idColumn, "The column that labels go by (default: the table's id column)"},
                      {"--undo", &given->undo, "Undo the log's entry of this number"},
                      {"--who", &given->who, "The name for the log (default: the login name)"}});
    return {"decisions", "Writes, imports or undoes a project's review decisions",
            given->io.withCommon(std::move(arguments)),
            [given](Progress& progress) { given->keepDecisions(progress); }};
}

Command sampleCommand()
{
    const auto given = std::make_shared<Settings>();
    std::vector<Argument> arguments = given->scopeArguments();
    arguments.insert(arguments.end(), {{"--rule", &given->rule, "A match rule or a job (default: the project's)"},
                                       {"--size", &given->sampleSize, "How many pairs to draw (default: 60)"},
                                       {"--answers", &given->answers, "The sheet, with yes, no or ? under \"match\""},
                                       {"--who", &given->who, "The name for the log (default: the login name)"}});
    return {"sample", "Writes random pairs to judge, or from the answers says how often the result is right",
            given->io.withCommon(std::move(arguments)), [given](Progress& progress) { given->checkSample(progress); }};
}

} // namespace

std::vector<Command> reviewCommands()
{
    return {reviewCommand(), decisionsCommand(), sampleCommand()};
}

} // namespace onefold::cli
