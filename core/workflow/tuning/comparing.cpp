#include "core/workflow/tuning/comparing.h"

#include "core/match/tuning.h"
#include "core/run/run.h"
#include "core/table/table_of_rows.h"

#include <fmt/core.h>

namespace onefold {
Table compareJobs(const MatchTables& tables, std::span<const NamedJob> variants, const Constraints& decisions,
                  Progress& progress)
{
    const bool byWeights = variants.front().job.mapping() != nullptr;
    for (const auto& [name, job] : variants) {
        if (byWeights ? !job.mapping() : !job.match()) {
            throw Error(byWeights ? fmt::format("{} holds no transformation weights to compare with those of {}.", name,
                                                variants.front().name)
                                  : name + " holds no match rule.");
        }
    }
    if (byWeights && !tables.isLink()) {
        throw Error("Transformation weights match two tables. Name the second one too.");
    }

    TableOfRows table(
        byWeights ? std::vector<std::string>{"rule", "mapped_pairs", "gained", "lost"}
                  : std::vector<std::string>{"rule", "matching_pairs", "collections", "duplicates", "gained", "lost"});
    const Engines engines{std::make_shared<Matcher>()};
    std::optional<Matches> first;
    Run run;
    for (const auto& [name, job] : variants) {
        const bool isCleanedAlike = first && run.job.cleaning == job.cleaning;
        run = runMatch({job, {}, tables, {decisions}, isCleanedAlike ? run.cleaned : std::nullopt}, progress, engines);
        const MatchResult& result = run.result;
        first = first.value_or(result.matches);
        const MatchDifference change = differenceOf(*first, result.matches);
        using std::to_string;
        if (byWeights) {
            table.add({name, to_string(result.duplicateCount), to_string(change.gained), to_string(change.lost)});
        } else {
            table.add({name, to_string(result.matches.pairCount()), to_string(result.collectionCount),
                       to_string(result.duplicateCount), to_string(change.gained), to_string(change.lost)});
        }
    }
    return table.take();
}

} // namespace onefold
