#pragma once

#include "core/match/mapping/mapping_result.h"
#include "core/match/scan/evaluator.h"

namespace onefold {

/// One rule for the engine to run: the mean of the columns' scores, then the Yes and the No tree where there are any.
RuleNode wholeRule(const MappingSettings& settings);

/// Runs the program of a wholeRule(), and reads its parts. One for each thread.
class MappingReader {
public:
    MappingReader(const Program& program, const MappingSettings& settings);

    const PreparedComparison& comparison(std::size_t column) const
    {
        return *m_program.comparisons[m_program.steps[scoreStep(column)].comparison];
    }

    // These are of the pair at `index` in the last batch.
    void evaluate(std::span<const RecordPair> pairs) { m_evaluator.evaluate(pairs); }
    double meanScore(std::size_t index) const { return m_evaluator.value(m_scores->score, index) / 100; }
    /// Negative for a blank.
    double columnScore(std::size_t column, std::size_t index) const
    {
        return m_evaluator.value(scoreStep(column), index) / 100;
    }
    bool ruleHolds(std::size_t rule, std::size_t index) const { return holds(*m_rules[rule].node, index); }
    MappingVerdict verdict(std::size_t index) const;
    /// The verdict if one test came out as `passes`, whatever the score.
    MappingVerdict verdictIf(TestPlace test, bool passes, std::size_t index) const;

private:
    struct Rule {
        const Program::Node* node;
        bool saysYes;
    };

    std::size_t scoreStep(std::size_t column) const { return m_scores->children[column].algorithmScores.front(); }
    bool holds(const Program::Node& node, std::size_t index) const
    {
        return m_evaluator.value(node.verdict, index) > 0;
    }
    template <typename Holds>
    MappingVerdict verdictWhere(Holds ruleHolds) const;

    const Program& m_program;
    Evaluator m_evaluator;
    const Program::Node* m_scores;
    std::vector<Rule> m_rules; ///< As in the settings.
};

} // namespace onefold
