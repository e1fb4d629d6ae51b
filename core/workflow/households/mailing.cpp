#include "core/workflow/households/mailing.h"

#include "core/base/names.h"
#include "core/learn/suggest/suggester.h"
#include "core/workflow/households/households.h"

#include <fmt/core.h>

#include <numeric>

namespace onefold {
namespace {

std::vector<Row> personOfRow(const Run& run)
{
    std::vector<Row> people(run.originals.suspects.rowCount());
    std::iota(people.begin(), people.end(), Row{0});
    const RowGroups collections = run.result.collections();
    for (std::size_t collection = 1; collection < collections.size(); ++collection) {
        for (const Row line : collections[collection]) {
            people[run.recordOf(line)] = run.recordOf(collections[collection].front());
        }
    }
    return people;
}

RunOutcome outcomeOf(const Households& households)
{
    RunOutcome outcome(households.letters.rowCount());
    for (Row row = 0, leftOut = 0; row < households.letterOfRow.size(); ++row) {
        if (const Row letter = households.letterOfRow[row]; letter == noRow) {
            outcome.push_back({std::string(households.leftOut.cell(leftOut++, 0)), {{row, Fate::Removed}}});
        } else {
            outcome[letter].name = households.letters.cell(letter, 0);
            outcome[letter].members.push_back({row, outcome[letter].members.empty() ? Fate::Kept : Fate::Merged});
        }
    }
    std::erase_if(outcome, [](const RunGroup& group) {
        return group.members.size() == 1 && group.members.front().fate == Fate::Kept;
    });
    return outcome;
}

} // namespace

Job jobForHouseholds(std::optional<Job> job, const MatchTables& tables, Progress& progress)
{
    const bool isForPeople = job && job->match() && job->match()->rule != RuleNode() &&
                             (job->match()->subject.empty() || job->match()->subject == "person");
    Job chosen = isForPeople ? *std::move(job) : suggestJob(tables, {}, progress).job;
    chosen.consolidation.reset();
    return chosen;
}

Deliverable mailingOf(const Run& run, const LetterWording& wording, Progress& progress)
{
    if (!run.job.match() || run.originals.isLink()) {
        throw Error("Households are made from one table, with a match rule that finds its duplicates.");
    }
    const Households households = householdsOf(run.shown().suspects, personOfRow(run), wording, progress,
                                               Dictionaries(run.job.match()->dictionaries));
    progress.notice(fmt::format("{} for {}; {} left out.", counted(households.letters.rowCount(), "letter"),
                                counted(households.letterOfRow.size() - households.leftOut.rowCount(), "record"),
                                withSeparators(households.leftOut.rowCount())));
    return {.parts = partsOf(RunRecipe::Form::Households, {households.letters, households.leftOut}),
            .outcome = outcomeOf(households)};
}

Deliverable deliverableMailing(const RunRecipe& recipe, const std::shared_ptr<const Run>& run, bool isRecorded,
                               Progress& progress)
{
    Deliverable result = mailingOf(*run, recipe.wording, progress);
    result.madeFrom = versionsOf(recipe.tables);
    if (isRecorded) {
        result.recipe = recipe;
        result.lastDecision = run->decisions.position;
        result.run = run;
    }
    return result;
}

} // namespace onefold
