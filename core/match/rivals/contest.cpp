#include "core/match/rivals/contest.h"

#include "core/match/rivals/rivals.h"
#include "core/match/scan/evaluator.h"

#include <cmath>

namespace onefold {

const Standing* Contest::standingOf(RecordPair standIn) const
{
    const Link* link = links->find(standIn);
    return link == nullptr ? nullptr : &standings[links->indexOf(*link)];
}

Links Contest::winners(double threshold) const
{
    Buffer<Link> won;
    for (const Link& link : links->all()) {
        if (const double chance = standings[links->indexOf(link)].chance;
            satisfies(chance, Comparison::AtLeast, threshold)) {
            won.push_back({link.suspect, link.candidate, chance});
        }
    }
    return {std::span(&won, 1), links->recordCount()};
}

bool weighsRivals(const MatchSettings& settings, bool isLink)
{
    const bool canConflict = isLink
                                 ? settings.linkMode != LinkMode::AllPartners
                                 : (settings.pairFloor > 0 && settings.grouping == Grouping::Cohesive) ||
                                       std::ranges::count(settings.guards, Guard::Type::NeverMerge, &Guard::type) > 0;
    return settings.weighRivals && settings.rule.holdsFromThreshold() && canConflict;
}

RuleNode scannedRule(const MatchSettings& settings, bool isLink)
{
    RuleNode rule = settings.rule;
    if (isLink && weighsRivals(settings, isLink)) {
        rule.threshold = std::min(rule.threshold, weakestRival);
    }
    return rule;
}

Buffer<double> oddsOf(const Plan& plan, std::span<const Link> links, const std::vector<bool>& isContested)
{
    // Close to 100, a score has too few digits left to tell the odds by.
    constexpr double highestExact = 99.9999;
    constexpr double mostBits = 300;
    Buffer<double> odds(links.size(), 0);
    std::vector<RecordPair> pairs;
    std::vector<std::size_t> places;
    for (std::size_t at = 0; at < links.size(); ++at) {
        if (!isContested[at]) {
            continue;
        }
        if (links[at].score <= highestExact) {
            odds[at] = links[at].score / (100 - links[at].score);
        } else if (plan.isCertain(links[at].pair())) {
            odds[at] = std::exp2(mostBits + 100);
        } else {
            pairs.push_back(links[at].pair());
            places.push_back(at);
        }
    }
    const std::vector<double> bits = bitsOfPairs(plan.program, pairs);
    for (std::size_t at = 0; at < places.size(); ++at) {
        odds[places[at]] = std::exp2(std::min(bits[at], mostBits));
    }
    return odds;
}

Contest holdContest(const Plan& plan, std::shared_ptr<const Links> links, Progress& progress)
{
    progress.begin("Weighing rivals");
    Contest contest{std::move(links)};
    const std::span<const Link> all = contest.links->all();
    const Buffer<Rivalry> rivalries = plan.tables.isLink() ? rivalriesOfPartners(plan, *contest.links, progress)
                                                           : rivalriesOfGroups(plan, *contest.links, progress);
    contest.standings.resize(all.size());
    for (std::size_t at = 0; at < all.size(); ++at) {
        const auto [odds, strongest] = rivalries[at];
        contest.standings[at] = strongest == noRival || plan.isCertain(all[at].pair())
                                    ? Standing{all[at].score}
                                    : Standing{100 * odds / (1 + odds), all[strongest].pair()};
    }
    return contest;
}

} // namespace onefold
