#include "app/cli/io_options.h"
#include "core/rules/job.h"
#include "core/rules/rule_templates.h"
#include "core/workflow/tuning/try_out.h"

namespace onefold::cli {
namespace {

Command scoreCommand()
{
    struct Settings {
        IoOptions io;
        std::string first;
        std::string second;
    };
    const auto given = std::make_shared<Settings>();
    return {
        "score",
        "Scores two values under every algorithm",
        {{"FIRST", &given->first, "A value", true}, {"SECOND", &given->second, "Another value", true}},
        [given](Progress& progress) { given->io.write(trialsTable(tryOut(given->first, given->second)), progress); }};
}

Command templateCommand()
{
    struct Settings {
        IoOptions io;
        std::string name;
        std::string first;
        std::string second;
    };
    const auto given = std::make_shared<Settings>();
    std::vector<std::string> names;
    std::ranges::transform(ruleTemplates(), std::back_inserter(names), &RuleTemplate::name);
    return {"template", "Writes a job to start from, fitted to the columns of one table or two",
            given->io.withCommon({{"NAME", &given->name, "What a record is", true, names},
                                  {"INPUT", &given->first, "The table", true},
                                  {"CANDIDATES", &given->second, "A second table, to link the first with"}}),
            [given](Progress& progress) {
                const Table first = given->io.read(given->first, progress);
                const Table second = given->second.empty() ? first : given->io.read(given->second, progress);
                const RuleTemplate& chosen = *std::ranges::find(ruleTemplates(), given->name, &RuleTemplate::name);
                Job job{.tableCount = given->second.empty() ? 1 : 2, .step = fitTemplate(chosen, first, second)};
                keepKinds(job, {statedKindsOf(first), statedKindsOf(second)});
                given->io.writeText(jobToJson(job), progress);
            }};
}

} // namespace

std::vector<Command> algorithmCommands()
{
    return {templateCommand(), scoreCommand()};
}

} // namespace onefold::cli
