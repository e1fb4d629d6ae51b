#include "core/learn/teach/doubts.h"
#include "core/learn/teach/result_pairs.h"
#include "core/match/group/obligations.h"

namespace onefold {

double beliefBits(const RuleNode& rule, double score)
{
    if (!scoresChance(rule)) {
        constexpr double pointsForABit = 5;
        return (score - rule.threshold) / pointsForABit;
    }
    const auto bitsOf = [](double value) { return bitsOfScore(std::clamp(value, 1e-9, 100 - 1e-9)); };
    return (bitsOf(score) - bitsOf(rule.threshold)) * 0.75;
}

std::vector<Doubt> doubtsAboutLinks(const MatchResult& result, const Matches& wider, const Constraints& decisions)
{
    const MatchSettings& settings = result.plan().settings;
    const Obligations obligations(result.plan(), decisions);
    const auto isSettled = [&](RecordPair pair) {
        const Row company = obligations.companyOf(pair.suspect);
        const Row other = obligations.companyOf(pair.candidate);
        return (company != noRow && (company == other || result.plan().takesOnePartner(pair.suspect))) ||
               (other != noRow && result.plan().takesOnePartner(pair.candidate)) ||
               areOpposed(obligations.sidesOf(pair.suspect), obligations.sidesOf(pair.candidate));
    };
    const std::vector<RecordPair> linked = linkedPairs(result);
    std::vector<Doubt> doubts;
    for (const Link& link : wider.links->all()) {
        if (!isSettled(link.pair())) {
            const double chance = scoreOfBits(beliefBits(settings.rule, link.score)) / 100;
            doubts.push_back({link.pair(), std::ranges::binary_search(linked, link.pair()) ? 1 - chance : chance});
        }
    }
    return doubts;
}

} // namespace onefold
