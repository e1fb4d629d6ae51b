#include "ui/state/match_request.h"

#include "core/review/mapped_pairs.h"
#include "core/workflow/review/decisions.h"
#include "core/workflow/run/mapping.h"
#include "ui/state/freed_on_worker.h"

namespace onefold::ui {
namespace {

/// Fewer pairs than this are scored about as soon as they could be sampled.
constexpr std::uint64_t fewestPairsToEstimate = 5'000'000;
/// Grouping this many takes more than a moment even if nothing has to be scored.
constexpr std::size_t fewestRecordsToEstimate = 2'000'000;
/// A mapping has no bounds to pass over pairs with, so each costs far more.
constexpr std::uint64_t mappingPairsSampled = 300'000;

template <class Snapshot>
std::shared_ptr<Snapshot> snapshotOf(const MatchRequest& request, Progress& progress)
{
    auto made = makeFreedOnWorker<Snapshot>();
    static_cast<RunSnapshot&>(*made) = {request.infos, request.originals, request.job};
    made->decisions = request.withSameDecisions
                          ? request.withSameDecisions->decisions
                          : constraintsOf(request.originals,
                                          {request.project.get(), {request.job.decisionSet, request.infos}}, progress);
    return made;
}

} // namespace

MatchOutcome MatchRequest::operator()(Progress& progress) const
{
    try {
        return job.mapping ? map(progress) : match(progress);
    } catch (const TooManyPairs& refusal) {
        return {.refusal = refusal};
    }
}

MatchOutcome MatchRequest::match(Progress& progress) const
{
    const std::shared_ptr<const Plan> plan = matcher->plan(tables, *job.match, progress);
    const std::uint64_t pairs = plan->blocking.pairCount();
    if (mayEstimate && pairs >= fewestPairsToEstimate && pairs <= job.match->maxPairs &&
        (tables.recordCount() >= fewestRecordsToEstimate || !matcher->remembers(*plan))) {
        return {.estimate = estimateRun(*plan, progress)};
    }
    Matches matches = matcher->findMatches(plan, progress);
    auto made = snapshotOf<MatchSnapshot>(*this, progress);
    made->result = formCollections(std::move(matches), made->decisions, progress);
    made->rows = resultTable(made->result, job.writeCleaned ? tables : originals, progress);
    return {.snapshot = std::move(made)};
}

MatchOutcome MatchRequest::map(Progress& progress) const
{
    MappingResult result = mayEstimate ? mapper->sample(tables, *job.mapping, mappingPairsSampled, progress)
                                       : mapper->map(tables, *job.mapping, progress);
    if (result.sampleEvery > 1) {
        return {.estimate = RunEstimate{.matchingPairs = result.mapped.size() * result.sampleEvery}};
    }
    auto made = snapshotOf<MappingSnapshot>(*this, progress);
    made->result = withDecisions(std::move(result), made->decisions, progress);
    made->rows = pairsTable(made->result, made->result.mapped, WithScores::No, job.writeCleaned ? &tables : &originals);
    return {.mapping = std::move(made)};
}

} // namespace onefold::ui
