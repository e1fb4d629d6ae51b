#include "core/match/tuning.h"

#include "core/match/pair_sample.h"
#include "core/match/rivals/contest.h"
#include "core/match/scan/scan.h"

namespace onefold {
namespace {

constexpr double marginPoints = 5;
constexpr double marginBits = 4;
constexpr std::ptrdiff_t mostNearMisses = 500'000;

/// Lowers the thresholds that decide a verdict. Those under a negation stay, since lowering them would lose matches.
void relax(RuleNode& node)
{
    if (node.matchWhenNotTrue) {
        return;
    }
    if (!node.goesByScore()) {
        std::ranges::for_each(node.children, relax);
    } else if (node.comparison == Comparison::AtLeast || node.comparison == Comparison::Above) {
        node.threshold = scoresChance(node) ? scoreOfBits(bitsOfScore(std::min(node.threshold, 99.9999)) - marginBits)
                                            : std::max(0.0, node.threshold - marginPoints);
    }
}

/// A pair that the rule accepts and that only a close rival holds back is a near miss, however high the threshold.
void addUndecided(const Matches& matches, Surroundings& surroundings)
{
    constexpr double leastChance = 10;
    const Contest* contest = matches.plan->contest.get();
    for (const Link& link : contest == nullptr ? std::span<const Link>() : contest->links->all()) {
        const double chance = contest->standings[contest->links->indexOf(link)].chance;
        if (chance >= leastChance && link.score >= matches.plan->settings.rule.threshold &&
            matches.links->find(link.pair()) == nullptr && surroundings.wider.links->find(link.pair()) == nullptr) {
            surroundings.nearMisses.push_back({link.suspect, link.candidate, chance});
        }
    }
}

/// Calls `visit(first, last, count)` for each set of `twins` that are still twins under `other`.
template <typename Visit>
void forEachSubset(std::span<const Row> twins, const Twins& other, Visit visit)
{
    if (twins.size() == 1) {
        visit(twins.front(), twins.front(), 1);
        return;
    }
    std::map<Row, std::vector<Row>> subsets;
    for (const Row record : twins) {
        subsets[other.firstOf(record)].push_back(record);
    }
    for (const auto& [first, records] : subsets) {
        visit(records.front(), records.back(), records.size());
    }
}

/// Counts and lists the matching pairs of `ours` that `theirs` lacks.
std::uint64_t missingFrom(const Matches& theirs, const Matches& ours, std::vector<Link>& listed, std::size_t mostListed)
{
    const Twins& twins = ours.plan->twins();
    const Twins& otherTwins = theirs.plan->twins();
    std::uint64_t missing = 0;
    const auto note = [&](RecordPair pair, std::uint64_t count, double score) {
        missing += count;
        if (listed.size() < mostListed) {
            listed.push_back({std::min(pair.suspect, pair.candidate), std::max(pair.suspect, pair.candidate), score});
        }
    };
    for (const Link& link : ours.links->all()) {
        if (&twins == &otherTwins) {
            if (theirs.links->find(link.pair()) == nullptr) {
                note(examplePair(*ours.plan, link.pair()), twins.pairCount(link.pair()), link.score);
            }
            continue;
        }
        forEachSubset(twins[link.suspect], otherTwins, [&](Row suspect, Row, std::uint64_t suspects) {
            forEachSubset(twins[link.candidate], otherTwins, [&](Row first, Row last, std::uint64_t candidates) {
                const bool isRepeat = link.suspect == link.candidate && first < suspect;
                if (!isRepeat && suspect != last && theirs.linkOf({suspect, last}) == nullptr) {
                    note({suspect, last}, suspect == first ? suspects * (suspects - 1) / 2 : suspects * candidates,
                         link.score);
                }
            });
        });
    }
    return missing;
}

} // namespace

RunEstimate estimateRun(const Plan& plan, Progress& progress)
{
    constexpr std::uint64_t pairsTried = 1'000'000;
    constexpr std::uint64_t fewestSuspects = 300;
    const std::uint64_t every = std::max<std::uint64_t>(
        2, std::min(plan.blocking.pairCount() / pairsTried, plan.tables.suspects.rowCount() / fewestSuspects));
    const Links links = scan(plan.program, plan.blocking, {.sampleEvery = every}, nullptr, progress);

    // A record with no earlier match is taken for the suspect of a collection, and any other for a duplicate.
    RunEstimate estimate;
    const bool isLink = plan.tables.isLink();
    for (Row record = 0; record < plan.tables.suspects.rowCount(); ++record) {
        const std::span<const Link> found = links.from(record);
        if (found.empty()) {
            continue;
        }
        std::uint64_t pairs = 0;
        for (const Link& link : found) {
            pairs += link.candidate >= record ? plan.twins().pairCount(link.pair()) : 0;
        }
        const std::uint64_t records = plan.twins()[record].size();
        const std::uint64_t suspects = isLink ? records : found.front().candidate >= record ? 1 : 0;
        estimate.matchingPairs += every * pairs;
        estimate.collections += every * suspects;
        estimate.duplicates += every * (!isLink ? records - suspects : plan.takesOnePartner(record) ? records : pairs);
    }
    return estimate;
}

RuleNode relaxed(RuleNode rule)
{
    relax(rule);
    return rule;
}

Surroundings surroundingsOf(Matcher& matcher, const Matches& matches, Progress& progress)
{
    MatchSettings settings = matches.plan->settings;
    relax(settings.rule);
    Surroundings result{matcher.findMatches(matcher.plan(matches.plan->tables, settings, progress), progress)};
    std::ranges::copy_if(result.wider.links->all(), std::back_inserter(result.nearMisses),
                         [&](const Link& link) { return matches.links->find(link.pair()) == nullptr; });
    addUndecided(matches, result);
    const auto rank = [](const Link& link) { return std::pair(-link.score, link.pair()); };
    if (result.nearMisses.size() > mostNearMisses) {
        std::ranges::nth_element(result.nearMisses, result.nearMisses.begin() + mostNearMisses, {}, rank);
        result.nearMisses.resize(mostNearMisses);
    }
    std::ranges::sort(result.nearMisses, {}, rank);
    return result;
}

std::vector<Link> weakestMatches(const Matches& matches, std::size_t count)
{
    std::vector<Link> weakest(std::min(count, matches.links->all().size()));
    const auto weakness = [](const Link& link) { return std::pair(link.score, link.pair()); };
    std::ranges::partial_sort_copy(matches.links->all(), weakest, {}, weakness, weakness);
    for (Link& link : weakest) {
        link.candidate = examplePair(*matches.plan, link.pair()).candidate;
    }
    return weakest;
}

RecordPair examplePair(const Plan& plan, RecordPair standIn)
{
    return standIn.suspect == standIn.candidate ? RecordPair{standIn.suspect, plan.twins()[standIn.suspect].back()}
                                                : standIn;
}

ScoreHistogram scoreHistogram(const Matches& matches, Progress& progress)
{
    const Plan& plan = *matches.plan;
    ScoreHistogram histogram;
    for (const Link& link : matches.links->all()) {
        histogram.pairs.at(ScoreHistogram::binOf(link.score)) +=
            static_cast<double>(plan.twins().pairCount(link.pair()));
    }
    histogram.matching = histogram.pairs;
    const RuleNode& rule = plan.settings.rule;
    bool isSampled = false;
    for (const SampledPair& sampled : sampleNonMatches(plan, progress)) {
        histogram.pairs.at(ScoreHistogram::binOf(sampled.score)) +=
            sampled.weight * static_cast<double>(plan.twins().pairCount(sampled.pair));
        isSampled = isSampled || sampled.weight > 1;
    }
    for (std::size_t score = 0; isSampled && score < histogram.pairs.size(); ++score) {
        histogram.isSampled[score] = !rule.holdsFromThreshold() || static_cast<double>(score) < rule.threshold;
    }
    return histogram;
}

std::map<std::size_t, std::size_t> collectionSizes(const MatchResult& result)
{
    std::vector<std::size_t> sizes(result.collectionCount + 1);
    for (const Placement& line : result.lines) {
        ++sizes[line.collection];
    }
    std::map<std::size_t, std::size_t> counts;
    for (const std::size_t size : std::span(sizes).subspan(1)) {
        ++counts[size];
    }
    return counts;
}

MatchDifference differenceOf(const Matches& baseline, const Matches& changed, std::size_t listedPairs)
{
    MatchDifference difference;
    parallelFor(2, [&](std::size_t side) {
        if (side == 0) {
            difference.gained = missingFrom(baseline, changed, difference.gainedPairs, listedPairs);
        } else {
            difference.lost = missingFrom(changed, baseline, difference.lostPairs, listedPairs);
        }
    });
    return difference;
}

} // namespace onefold
