#include "core/match/prepare/whole_table.h"

#include "core/compare/registry.h"

#include <algorithm>

namespace onefold {

bool countsWords(const RuleNode& rule)
{
    const auto counts = [](const AlgorithmUse& use) { return requireAlgorithm(use.name).countsWords; };
    const auto childCounts = [](const RuleNode& child) { return child.enabled && countsWords(child); };
    return rule.isParent() ? std::ranges::any_of(rule.children, childCounts)
                           : std::ranges::any_of(rule.algorithms, counts);
}

bool usesPieces(const MatchSettings& settings, KeyPart::Pieces pieces)
{
    return std::ranges::any_of(settings.keys, [pieces](const MatchKey& key) {
        return std::ranges::any_of(key.parts,
                                   [pieces](const KeyPart& part) { return part.active && part.pieces == pieces; });
    });
}

} // namespace onefold
