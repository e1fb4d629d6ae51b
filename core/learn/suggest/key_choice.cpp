#include "core/learn/suggest/key_choice.h"

#include "core/learn/suggest/key_pool.h"

namespace onefold {
namespace {

struct LikelyMatch {
    double worth = 0;
    std::vector<std::size_t> keys;
};

std::vector<LikelyMatch> likelyMatches(const Observations& observed, const Model& model)
{
    // One pair that was drawn for thousands says little of them.
    constexpr double mostWorth = 20;
    std::vector<LikelyMatch> found;
    for (std::size_t pair = 0; pair < observed.firstLabelled(); ++pair) {
        if (model.bitsOf(observed, pair) <= 0) {
            continue;
        }
        LikelyMatch& match =
            found.emplace_back(LikelyMatch{std::min<double>(observed.pairs()[pair].weight, mostWorth)});
        for (std::size_t key = 0; key < observed.plan().settings.keys.size(); ++key) {
            if (observed.plan().blocking.keys[key]->meetingPlace(observed.pairs()[pair].records) != blankValue) {
                match.keys.push_back(key);
            }
        }
    }
    return found;
}

double worthOf(std::span<const LikelyMatch> matches)
{
    double sum = 0;
    for (const LikelyMatch& match : matches) {
        sum += match.worth;
    }
    return sum;
}

} // namespace

KeyChoice chooseKeys(const RowSample& sample, const Observations& observed, const Model& model)
{
    const Plan& plan = observed.plan();
    const std::vector<MatchKey>& pool = plan.settings.keys;
    const double budget = keyBudget(sample);
    const auto pairsOf = [&](std::size_t key) {
        return static_cast<double>(plan.blocking.keys[key]->pairCount()) / sample.shareOfPairs();
    };
    const auto findsNeighbours = [&](std::size_t key) {
        return pool[key].parts.front().pieces != KeyPart::Pieces::Whole;
    };
    // Making a key costs about as much as comparing a pair for every few records.
    const double overhead = budget / 16;

    std::vector<LikelyMatch> missed = likelyMatches(observed, model);
    const double all = worthOf(missed);
    std::vector<bool> isChosen(pool.size());
    KeyChoice choice;
    const auto choose = [&](std::size_t key) {
        isChosen[key] = true;
        choice.keys.push_back(pool[key]);
        choice.pairs += pairsOf(key);
        std::erase_if(missed, [&](const LikelyMatch& match) { return std::ranges::count(match.keys, key) > 0; });
    };
    // A second's worth of pairs is free. Past that, a match is not looked for among more than some hundreds.
    const auto isWorthItsTime = [&](std::size_t key, double gain) {
        constexpr double freePairs = 2'000'000;
        constexpr double pairsForAMatch = 600;
        const double cost = pairsOf(key) + overhead;
        return choice.pairs + cost <= freePairs || cost <= pairsForAMatch * gain / sample.shareOfPairs();
    };
    for (std::size_t key = 0; key < pool.size(); ++key) {
        if (findsNeighbours(key)) {
            choose(key);
        }
    }
    for (;;) {
        std::vector<double> gains(pool.size());
        for (const LikelyMatch& match : missed) {
            std::ranges::for_each(match.keys, [&](std::size_t key) { gains[key] += match.worth; });
        }
        // Next month's duplicates need keys too, whatever this month's happen to share.
        constexpr std::size_t fewestKeys = 4;
        constexpr double leastGain = 0.0002;
        const auto yield = [&](std::size_t key) { return (gains[key] + 1e-6) / (pairsOf(key) + overhead); };
        std::optional<std::size_t> best;
        for (std::size_t key = 0; key < pool.size(); ++key) {
            const bool isAffordable =
                choice.keys.empty() || (pairsOf(key) <= budget && isWorthItsTime(key, gains[key]));
            const bool helps =
                gains[key] > leastGain * all * (1 + pairsOf(key) / overhead) / 2 || choice.keys.size() < fewestKeys;
            if (!isChosen[key] && isAffordable && helps && (!best || yield(key) > yield(*best))) {
                best = key;
            }
        }
        if (!best) {
            break;
        }
        choose(*best);
    }
    choice.coverage = all > 0 && !pool.empty() ? 1 - worthOf(missed) / all : 1;
    return choice;
}

} // namespace onefold
