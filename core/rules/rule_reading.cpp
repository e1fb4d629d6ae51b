#include "core/rules/rule_reading.h"

#include <algorithm>

namespace onefold {

Strength strengthOf(const RuleNode& node)
{
    Strength strength;
    for (const EvidenceLevel& level : node.levels) {
        strength = {std::max(strength.inFavour, level.bits), std::max(strength.against, -level.bits)};
    }
    return strength;
}

void setStrength(RuleNode& node, Strength strength)
{
    // At 0 the proportions would be gone for good.
    constexpr double least = 0.1;
    const Strength before = strengthOf(node);
    for (EvidenceLevel& level : node.levels) {
        const double was = level.bits > 0 ? before.inFavour : before.against;
        const double wanted = level.bits > 0 ? strength.inFavour : strength.against;
        if (level.bits != 0 && wanted != was) {
            level.bits = level.bits / was * std::max(wanted, least);
        }
    }
}

void forEachComparison(const RuleNode& node, const std::function<void(const RuleNode&)>& visit)
{
    if (node.enabled && !node.isParent()) {
        visit(node);
    } else if (node.enabled) {
        std::ranges::for_each(node.children, [&](const RuleNode& child) { forEachComparison(child, visit); });
    }
}

} // namespace onefold
