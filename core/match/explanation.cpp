#include "core/match/explanation.h"

#include "core/match/rivals/contest.h"
#include "core/match/scan/evaluator.h"
#include "core/text/column_names.h"

namespace onefold {
namespace {

class Explainer {
public:
    Explainer(const Plan& plan, RecordPair pair) : m_plan(plan), m_pair(pair), m_evaluator(plan.program)
    {
        m_evaluator.evaluate({&m_pair, 1});
    }

    Verdict verdict() const { return {m_evaluator.holds(0), m_evaluator.score(0)}; }

    NodeExplanation explain(const Program::Node& node, const RuleNode& rule) const
    {
        NodeExplanation result{.path = node.path, .score = scoreOf(node.score), .holds = scoreOf(node.verdict) > 0};
        for (const Program::Node& childNode : node.children) {
            const RuleNode& childRule = rule.children[static_cast<std::size_t>(childNode.path.back())];
            NodeExplanation& child = result.children.emplace_back(explain(childNode, childRule));
            if (rule.scoringMethod == ScoringMethod::Evidence && child.score) {
                child.rarityBits = childNode.rarity ? childRule.rarity * m_evaluator.value(*childNode.rarity, 0) : 0;
                child.bits = levelBits(childRule.levels, childRule.interpolate, *child.score) + child.rarityBits;
            }
        }
        if (rule.isParent()) {
            result.isBlank =
                std::ranges::none_of(result.children, [](const auto& child) { return child.score.has_value(); });
        } else {
            explainComparison(node, rule, result);
        }
        return result;
    }

private:
    std::optional<double> scoreOf(std::size_t step) const
    {
        const double value = m_evaluator.value(step, 0);
        return value < 0 ? std::nullopt : std::optional(value);
    }

    std::string valueOf(Row record, const AlgorithmUse& use, const std::string& column) const
    {
        const std::vector<std::string> named = optionColumns(use);
        std::string text;
        for (const SharedColumn& cells :
             sourceOf(m_plan.tables.tableOf(record), named.empty() ? std::vector{column} : named)) {
            text.append(text.empty() ? "" : ", ").append((*cells)[m_plan.tables.rowOf(record)]);
        }
        return text;
    }

    void explainComparison(const Program::Node& node, const RuleNode& rule, NodeExplanation& result) const
    {
        const auto best =
            std::ranges::max_element(node.columnScores, {}, [&](std::size_t step) { return scoreOf(step); });
        const auto column = static_cast<std::size_t>(best - node.columnScores.begin());
        result.isBlank = !scoreOf(*best);
        result.candidateColumn = candidateColumnsOf(rule)[column];
        result.suspectValue = valueOf(m_pair.suspect, rule.algorithms.front(), rule.suspectField);
        result.candidateValue = valueOf(m_pair.candidate, rule.algorithms.front(), result.candidateColumn);
        for (std::size_t index = 0; index < rule.algorithms.size(); ++index) {
            result.algorithms.push_back(
                {rule.algorithms[index].name, scoreOf(node.algorithmScores[column * rule.algorithms.size() + index])});
        }
    }

    const Plan& m_plan;
    RecordPair m_pair;
    Evaluator m_evaluator;
};

void explainGuardsAndRivals(const Plan& plan, Explanation& result)
{
    const PreparedGuard* forbidding = plan.guards.forbidding(result.pair);
    if (const PreparedGuard* deciding = forbidding != nullptr ? forbidding : plan.guards.demanding(result.pair)) {
        result.guard = deciding->guard;
    }
    const Standing* standing = plan.contest ? plan.contest->standingOf(plan.twins().standIn(result.pair)) : nullptr;
    if (standing != nullptr && standing->hasRival()) {
        result.chance = standing->chance;
        result.rival = standing->rival;
        result.losesToRival =
            result.rule.holds && !satisfies(standing->chance, Comparison::AtLeast, plan.settings.rule.threshold);
    }
}

} // namespace

Explanation explain(const Plan& plan, RecordPair pair)
{
    const RecordPair reversed{pair.candidate, pair.suspect};
    if (plan.tables.isLink() || plan.earlierIsSuspect()
            ? reversed < pair
            : !plan.program.isSymmetric && Explainer(plan, reversed).verdict() > Explainer(plan, pair).verdict()) {
        pair = reversed;
    }
    Explanation result{.pair = pair,
                       .rule = Explainer(plan, pair).explain(plan.program.root, plan.settings.rule),
                       .isCompared = plan.blocking.isCompared(pair),
                       .isExpress = plan.program.isExpress(pair)};
    const std::vector<MatchKey> keys = blockKeysOf(plan.settings);
    for (std::size_t index = 0; index < std::min(keys.size(), plan.blocking.keys.size()); ++index) {
        if (!keys[index].parts.empty() && plan.blocking.keys[index]->meetingPlace(pair) != blankValue) {
            result.sharedKeys.push_back(describe(keys[index]));
        }
    }
    explainGuardsAndRivals(plan, result);
    return result;
}

} // namespace onefold
