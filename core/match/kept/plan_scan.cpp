#include "core/match/kept/plan_scan.h"

#include "core/base/error.h"
#include "core/base/names.h"
#include "core/base/parallel.h"
#include "core/match/kept/kept_scan.h"
#include "core/match/rivals/contest.h"
#include "core/match/scan/evaluator.h"
#include "core/match/scan/scan.h"
#include "core/match/tuning.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <vector>

namespace onefold {
namespace {

RuleNode scannedRuleOf(const Plan& plan)
{
    return scannedRule(plan.settings, plan.tables.isLink());
}

ScanOptions scanOptionsOf(const Plan& plan)
{
    // A window is in key order, so the earlier row may lie on either side.
    const bool hasWindow = plan.blocking.keys.front()->window() > 0;
    return {.bothWays = !plan.program.isSymmetric && (!plan.earlierIsSuspect() || hasWindow),
            .earlierIsSuspect = plan.earlierIsSuspect()};
}

double driftOf(const PlanScan& found)
{
    return found.mayBeKept ? mostDriftOf(*found.plan).value_or(0) : 0;
}

Program programOf(const PlanScan& found)
{
    Program program = found.plan->program;
    if (found.plan->settings.rule.holdsFromThreshold()) {
        constexpr double rounding = 0.01;
        const double drift = driftOf(found);
        program.steps[program.root.verdict].number =
            drift == 0 ? found.threshold
                       : scoreOfBits(bitsOfScore(std::clamp(found.threshold, 0.0, 99.9999)) - drift - rounding);
    }
    return program;
}

/// Of every so-manyth link.
std::vector<Verdict> judgeLinks(const Plan& plan, Program program, std::span<const Link> links, std::size_t every)
{
    program.isSymmetric = program.isSymmetric || plan.earlierIsSuspect(); // So that each is tried one way only.
    std::vector<RecordPair> pairs((links.size() + every - 1) / every);
    for (std::size_t at = 0; at < pairs.size(); ++at) {
        pairs[at] = links[at * every].pair();
    }
    return judgePairs(program, pairs);
}

/// A check on a few links, against a change that neither the key nor the marks show.
bool stillScoreSo(const PlanScan& found, std::span<const Link> links)
{
    const std::size_t every = links.size() / 500 + 1;
    const std::vector<Verdict> verdicts = judgeLinks(*found.plan, programOf(found), links, every);
    for (std::size_t at = 0; at < verdicts.size(); ++at) {
        if (std::abs(verdicts[at].score - links[at * every].score) > scoreTolerance) {
            return false;
        }
    }
    return true;
}

void scoreAgain(const PlanScan& found, std::span<Link> links, Progress& progress)
{
    constexpr std::size_t linksPerStep = 65536;
    progress.begin("Scoring the known pairs", links.size());
    for (std::size_t begin = 0; begin < links.size(); begin += linksPerStep) {
        const std::span<Link> some = links.subspan(begin, std::min(linksPerStep, links.size() - begin));
        const std::vector<Verdict> verdicts = judgeLinks(*found.plan, programOf(found), some, 1);
        for (std::size_t at = 0; at < some.size(); ++at) {
            some[at].score = verdicts[at].score;
        }
        progress.advance(some.size());
    }
}

bool areOf(const MatchTables& tables, std::span<const Link> links)
{
    const std::size_t suspects = tables.suspects.rowCount();
    const std::size_t records = tables.recordCount();
    return std::ranges::all_of(links, [&, first = tables.firstCandidate()](const Link& link) {
        return link.suspect < suspects && link.candidate >= first && link.candidate < records;
    });
}

/// Renumbers the links between records that are still there. Twins may have come or gone, so theirs are not carried.
void carryOver(Buffer<Link>& links, std::span<const Row> places)
{
    const auto placeOf = [&](Row record) { return record < places.size() ? places[record] : noRow; };
    for (Link& link : links) {
        const Row a = placeOf(link.suspect);
        const Row b = placeOf(link.candidate);
        link = {std::min(a, b), std::max(a, b), link.score};
    }
    std::erase_if(links, [](const Link& link) { return link.candidate == noRow || link.suspect == link.candidate; });
}

void scanAll(PlanScan& found, ScanMemory* memory, Progress& progress)
{
    const Plan& plan = *found.plan;
    found.pairs =
        std::make_shared<const Links>(scan(programOf(found), plan.blocking, scanOptionsOf(plan), memory, progress));
}

Links scanFresh(const PlanScan& found, const std::vector<bool>& isFresh, Progress& progress)
{
    const Plan& plan = *found.plan;
    Blocking blocking = plan.blocking;
    parallelFor(blocking.keys.size(), [&](std::size_t key) {
        blocking.keys[key] = std::make_shared<const Blocks>(*plan.blocking.keys[key], isFresh);
    });
    ScanOptions options = scanOptionsOf(plan);
    options.bothWays = !plan.program.isSymmetric; // These blocks are not in row order.
    return scan(programOf(found), blocking, options, nullptr, progress);
}

/// Says whether it could.
bool buildOn(KeptScan& earlier, PlanScan& found, Progress& progress)
{
    const Plan& plan = *found.plan;
    const std::size_t recordCount = plan.tables.recordCount();
    progress.begin("Recalling the last match");
    RecordMarks marks = marksOf(plan);
    if (marks.table == earlier.marks.table) {
        if (!areOf(plan.tables, earlier.links) || !stillScoreSo(found, earlier.links)) {
            return false;
        }
        found.pairs = std::make_shared<const Links>(std::span(&earlier.links, 1), recordCount);
        found.isKept = true;
        return true;
    }

    const Buffer<Row> places = recognise(earlier.marks, marks, plan);
    std::vector<bool> isFresh(recordCount, true);
    for (const Row place : places) {
        if (place != noRow) {
            isFresh[place] = false;
        }
    }
    std::size_t freshCount = 0;
    for (Row record = 0; record < recordCount; ++record) {
        freshCount += isFresh[record] && plan.twins().firstOf(record) == record ? 1 : 0;
    }
    if (marks.prints.empty() || 2 * freshCount > recordCount) {
        return false;
    }
    carryOver(earlier.links, places);
    if (!areOf(plan.tables, earlier.links) || (driftOf(found) == 0 && !stillScoreSo(found, earlier.links))) {
        return false;
    }
    if (driftOf(found) > 0) {
        scoreAgain(found, earlier.links, progress);
    }
    const Links fresh = scanFresh(found, isFresh, progress);
    const std::array<Buffer<Link>, 2> parts{std::move(earlier.links), {fresh.all().begin(), fresh.all().end()}};
    refuseTooManyLinks(parts.front().size() + parts.back().size());
    found.pairs = std::make_shared<const Links>(parts, recordCount);
    found.marks = std::move(marks);
    progress.notice(fmt::format("The last match was reused, and {} compared anew.",
                                counted(freshCount, "record") + (freshCount == 1 ? " was" : " were")));
    return true;
}

} // namespace

bool PlanScan::serves(const Plan& other) const
{
    RuleNode rule = scannedRuleOf(other);
    RuleNode ownRule = scannedRuleOf(*plan);
    ownRule.threshold = threshold;
    if (rule.holdsFromThreshold()) {
        rule.threshold = std::min(rule.threshold, threshold);
    }
    return rule == ownRule && other.blocking == plan->blocking &&
           other.program.comparisons == plan->program.comparisons &&
           other.program.expressKeys == plan->program.expressKeys && scanOptionsOf(other) == scanOptionsOf(*plan);
}

std::shared_ptr<const Links> PlanScan::linksOf(const Plan& served) const
{
    const double wanted = scannedRuleOf(served).threshold;
    if (wanted == threshold && driftOf(*this) == 0) {
        return pairs;
    }
    return std::make_shared<const Links>(
        pairs->filtered([wanted](const Link& link) { return satisfies(link.score, Comparison::AtLeast, wanted); }));
}

std::shared_ptr<const PlanScan> scanPlan(std::shared_ptr<const Plan> plan, const ScanRequest& request,
                                         Progress& progress)
{
    const double wanted = scannedRuleOf(*plan).threshold;
    const auto found = std::make_shared<PlanScan>();
    found->plan = std::move(plan);
    found->mayBeKept = request.mayBeKept;
    try {
        if (request.earlier != nullptr && request.earlier->threshold <= wanted) {
            found->threshold = request.earlier->threshold;
            if (buildOn(*request.earlier, *found, progress)) {
                return found;
            }
        }
        const RuleNode& rule = found->plan->settings.rule;
        const bool goesLower = request.wantsNearMisses && rule.holdsFromThreshold();
        found->threshold = goesLower ? std::min(wanted, relaxed(rule).threshold) : wanted;
        scanAll(*found, request.memory, progress);
    } catch (const Error&) {
        // Too many pairs below the threshold are no reason to refuse those above it.
        if (found->threshold == wanted && driftOf(*found) == 0) {
            throw;
        }
        found->threshold = wanted;
        found->mayBeKept = false;
        scanAll(*found, request.memory, progress);
    }
    return found;
}

} // namespace onefold
