#include "core/rules/rule_reading.h"

#include <algorithm>

namespace onefold {

void forEachComparison(const RuleNode& node, const std::function<void(const RuleNode&)>& visit)
{
    if (node.enabled && !node.isParent()) {
        visit(node);
    } else if (node.enabled) {
        std::ranges::for_each(node.children, [&](const RuleNode& child) { forEachComparison(child, visit); });
    }
}

} // namespace onefold
