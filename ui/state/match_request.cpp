#include "ui/state/match_request.h"

#include "core/workflow/tuning/last_result.h"
#include "ui/state/freed_on_worker.h"

namespace onefold::ui {
namespace {

/// Fewer pairs than this are scored about as soon as they could be sampled.
constexpr std::uint64_t fewestPairsToEstimate = 5'000'000;
/// Grouping this many takes more than a moment even if nothing has to be scored.
constexpr std::size_t fewestRecordsToEstimate = 2'000'000;
/// A mapping has no bounds to pass over pairs with, so each costs far more.
constexpr std::uint64_t mappingPairsSampled = 300'000;

std::optional<RunEstimate> estimateOf(Matcher& matcher, const RunInput& input, Progress& progress)
{
    const std::shared_ptr<const Plan> plan = matcher.plan(*input.cleaned, *input.job.match(), progress);
    const std::uint64_t pairs = plan->blocking.pairCount();
    const bool isLong = pairs >= fewestPairsToEstimate && pairs <= input.job.match()->maxPairs &&
                        (input.originals.recordCount() >= fewestRecordsToEstimate || !matcher.remembers(*plan));
    return isLong ? std::optional(estimateRun(*plan, progress)) : std::nullopt;
}

} // namespace

MatchOutcome MatchRequest::operator()(Progress& progress)
{
    engines.project = project.get();
    if (const auto last = mayEstimate && !hasDecisions ? lastResult(*project, input) : std::nullopt) {
        return {.estimate = last->counts, .lastGroups = last->firstGroups};
    }
    try {
        std::optional<MappingResult> mapping;
        if (mayEstimate && input.job.mapping()) {
            mapping = engines.mapper->sample(*input.cleaned, *input.job.mapping(), mappingPairsSampled, progress);
            if (mapping->sampleEvery > 1) {
                return {.estimate = RunEstimate{.matchingPairs = mapping->mapped.size() * mapping->sampleEvery}};
            }
        } else if (const auto estimate = mayEstimate ? estimateOf(*engines.matcher, input, progress) : std::nullopt) {
            return {.estimate = estimate};
        }
        if (!hasDecisions) {
            input.decisions =
                decisionsOf(input.originals, {project.get(), {input.job.decisionSet, input.tables}}, progress);
        }
        const auto run = makeFreedOnWorker<Run>();
        *run = mapping   ? runMatch(std::move(input), std::move(*mapping), progress)
               : earlier ? runMatchAfter(*earlier, std::move(input), progress, engines)
                         : runMatch(std::move(input), progress, engines);
        return {.snapshot = run};
    } catch (const TooManyPairs& refusal) {
        return {.refusal = refusal};
    }
}

} // namespace onefold::ui
