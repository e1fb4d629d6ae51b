#include "core/match/mapping/mapping_reader.h"

#include "core/match/mapping/word_index.h"

namespace onefold {

RuleNode wholeRule(const MappingSettings& settings)
{
    RuleNode root{.children = {RuleNode()}};
    std::ranges::transform(settings.columns, std::back_inserter(root.children.front().children), scoringNode);
    for (const bool mapped : {true, false}) {
        root.children.push_back(ruleTree(settings, mapped));
        root.children.back().enabled = !root.children.back().children.empty();
    }
    return root;
}

MappingReader::MappingReader(const Program& program, const MappingSettings& settings)
    : m_program(program), m_evaluator(program), m_scores(&program.root.children.front())
{
    std::size_t yesRules = 0;
    std::size_t noRules = 0;
    for (const MappingRule& rule : settings.rules) {
        m_rules.push_back({rule.mapped ? &program.root.children[1].children[yesRules++]
                                       : &program.root.children.back().children[noRules++],
                           rule.mapped});
    }
}

template <typename Holds>
MappingVerdict MappingReader::verdictWhere(Holds ruleHolds) const
{
    using enum MappingVerdict;
    bool isYes = false;
    bool isNo = false;
    for (std::size_t rule = 0; rule < m_rules.size(); ++rule) {
        (m_rules[rule].saysYes ? isYes : isNo) |= ruleHolds(rule);
    }
    return isYes ? (isNo ? Both : Mapped) : (isNo ? NotMapped : Neither);
}

MappingVerdict MappingReader::verdict(std::size_t index) const
{
    return verdictWhere([&](std::size_t rule) { return ruleHolds(rule, index); });
}

MappingVerdict MappingReader::verdictIf(TestPlace test, bool passes, std::size_t index) const
{
    const std::vector<Program::Node>& tests = m_rules[test.rule].node->children;
    const bool itsRuleHolds = std::ranges::all_of(
        tests, [&](const Program::Node& node) { return &node == &tests[test.test] ? passes : holds(node, index); });
    return verdictWhere([&](std::size_t rule) { return rule == test.rule ? itsRuleHolds : ruleHolds(rule, index); });
}

MappingExplanation explainMapping(const MappingResult& result, Row first, Row second)
{
    const RecordPair pair{first, result.plan->tables.firstCandidate() + second};
    MappingReader reader(result.plan->program, result.settings);
    reader.evaluate({&pair, 1});
    MappingExplanation explanation{.verdict = reader.verdict(0)};
    for (std::size_t column = 0; column < result.settings.columns.size(); ++column) {
        MappingExplanation::ColumnScore& told = explanation.columns.emplace_back();
        if (const double score = reader.columnScore(column, 0); score >= 0) {
            const PreparedComparison& compared = reader.comparison(column);
            told = {score, transformationScorerOf(compared).pairings(compared.field.suspectId(pair.suspect),
                                                                     compared.field.candidateId(pair.candidate))};
        }
    }
    for (std::size_t index = 0; index < result.settings.rules.size(); ++index) {
        if (reader.ruleHolds(index, 0)) {
            explanation.holdingRules.push_back(index);
        }
    }
    return explanation;
}

} // namespace onefold
