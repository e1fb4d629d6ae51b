#include "core/rules/match_settings.h"

namespace onefold {
namespace {

std::vector<MatchKey> activeKeys(const MatchSettings& settings, bool express)
{
    std::vector<MatchKey> keys;
    std::ranges::copy_if(settings.keys, std::back_inserter(keys), [&](const MatchKey& key) {
        return key.express == express && std::ranges::any_of(key.parts, &KeyPart::active);
    });
    return keys;
}

} // namespace

bool scoresChance(const RuleNode& node)
{
    const bool picksOne = node.scoringMethod == ScoringMethod::Minimum || node.scoringMethod == ScoringMethod::Maximum;
    const auto fits = [](const RuleNode& child) { return !child.enabled || scoresChance(child); };
    return node.isParent() &&
           (node.scoringMethod == ScoringMethod::Evidence || (picksOne && std::ranges::all_of(node.children, fits)));
}

std::vector<MatchKey> blockKeysOf(const MatchSettings& settings)
{
    std::vector<MatchKey> keys = activeKeys(settings, false);
    keys.resize(std::max<std::size_t>(keys.size(), 1));
    return keys;
}

std::vector<MatchKey> expressKeysOf(const MatchSettings& settings)
{
    std::vector<MatchKey> keys = activeKeys(settings, true);
    if (!settings.expressColumn.empty()) {
        keys.push_back({.parts = {{.column = settings.expressColumn}}, .express = true});
    }
    return keys;
}

} // namespace onefold
