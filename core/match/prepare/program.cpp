#include "core/match/prepare/program.h"

#include "core/base/hash.h"
#include "core/compare/registry.h"

#include <bit>

namespace onefold {
namespace {

using Operation = Step::Operation;

template <typename T>
std::size_t indexAfterAdding(std::vector<T>& items, T item)
{
    const auto index = static_cast<std::size_t>(std::ranges::find(items, item) - items.begin());
    if (index == items.size()) {
        items.push_back(std::move(item));
    }
    return index;
}

class Compiler {
public:
    Compiler(const MatchSettings& settings, const MatchTables& tables) : m_settings(settings), m_tables(tables) {}

    ProgramDraft run() &&
    {
        m_draft.program.root = compileNode(m_settings.rule, {});
        for (Step& step : m_draft.program.steps) {
            step.comparison += step.operation == Operation::Rarity ? m_draft.comparisons.size() : 0;
        }
        return std::move(m_draft);
    }

private:
    std::size_t add(Step step)
    {
        m_draft.program.steps.push_back(std::move(step));
        return m_draft.program.steps.size() - 1;
    }

    std::size_t combine(std::vector<Step::Input> inputs, ScoringMethod scoring,
                        Operation operation = Operation::Combine)
    {
        return inputs.size() == 1 ? inputs.front().step
                                  : add({.operation = operation, .inputs = std::move(inputs), .scoring = scoring});
    }

    std::size_t fillMissing(std::size_t step, const RuleNode& rule)
    {
        if (rule.missingDataMethod == MissingDataMethod::IgnoreBlanks) {
            return step;
        }
        return add({.operation = Operation::FillMissing, .inputs = {{step}}, .missing = rule.missingDataMethod});
    }

    Program::Node compileNode(const RuleNode& rule, const NodePath& path)
    {
        Program::Node node{.path = path};
        node.ownScore = rule.isParent() ? compileChildren(rule, node) : compileComparison(rule, node);
        node.score = fillMissing(node.ownScore, rule);
        if (rule.goesByScore()) {
            node.verdict = add({.operation = Operation::Judge,
                                .inputs = {{node.score}},
                                .test = rule.comparison,
                                .number = rule.threshold});
        } else {
            std::vector<Step::Input> verdicts;
            for (const Program::Node& child : node.children) {
                verdicts.push_back({child.verdict});
            }
            const bool needsAll = rule.matchingMethod == MatchingMethod::AllTrue;
            node.verdict =
                fillMissing(combine(verdicts, needsAll ? ScoringMethod::Minimum : ScoringMethod::Maximum), rule);
        }
        if (rule.matchWhenNotTrue) {
            node.verdict = add({.operation = Operation::Negate, .inputs = {{node.verdict}}});
        }
        return node;
    }

    std::size_t compileChildren(const RuleNode& rule, Program::Node& node)
    {
        const bool weighsEvidence = rule.scoringMethod == ScoringMethod::Evidence;
        std::vector<Step::Input> inputs;
        for (std::size_t index = 0; index < rule.children.size(); ++index) {
            const RuleNode& childRule = rule.children[index];
            if (!childRule.enabled) {
                continue;
            }
            NodePath path = node.path;
            path.push_back(static_cast<int>(index));
            Program::Node& child = node.children.emplace_back(compileNode(childRule, path));
            inputs.push_back({child.score, childRule.weight, childRule.levels, childRule.interpolate});
            std::ranges::sort(inputs.back().levels);
            if (weighsEvidence && !childRule.isParent() && childRule.rarity > 0) {
                const std::size_t compared = m_draft.program.steps[child.algorithmScores.front()].comparison;
                child.rarity =
                    add({.operation = Operation::Rarity, .comparison = indexAfterAdding(m_draft.rarities, compared)});
                inputs.push_back({*child.rarity, childRule.rarity});
            }
        }
        if (weighsEvidence) {
            return add({.operation = Operation::Weigh, .inputs = std::move(inputs), .number = rule.priorBits});
        }
        return combine(std::move(inputs), rule.scoringMethod);
    }

    std::size_t compileComparison(const RuleNode& rule, Program::Node& node)
    {
        std::vector<Step::Input> columnScores;
        for (const std::string& candidateColumn : candidateColumnsOf(rule)) {
            std::vector<Step::Input> scores;
            for (const AlgorithmUse& use : rule.algorithms) {
                node.algorithmScores.push_back(compare(use, rule.suspectField, candidateColumn));
                scores.push_back({node.algorithmScores.back(), use.weight});
            }
            node.columnScores.push_back(combine(std::move(scores), rule.scoringMethod));
            columnScores.push_back({node.columnScores.back()});
        }
        return combine(std::move(columnScores), ScoringMethod::Maximum, Operation::BestOf);
    }

    /// A comparison that several nodes make is run once.
    std::size_t compare(const AlgorithmUse& use, const std::string& suspectColumn, const std::string& candidateColumn)
    {
        const Algorithm& algorithm = requireAlgorithm(use.name);
        const std::vector<std::string> named = optionColumns(use);
        const std::size_t index = indexAfterAdding(
            m_draft.comparisons,
            {.algorithm = &algorithm,
             .options = use.options.withDefaults(algorithm.options),
             .dictionaries = m_settings.dictionaries,
             .suspect = sourceOf(m_tables.suspects, named.empty() ? std::vector{suspectColumn} : named),
             .candidate = sourceOf(m_tables.candidateTable(), named.empty() ? std::vector{candidateColumn} : named),
             .columnName = named.empty() ? suspectColumn : named.front(),
             .firstCandidate = m_tables.firstCandidate()});
        if (index == m_compareSteps.size()) {
            m_compareSteps.push_back(add({.operation = Operation::Compare, .comparison = index}));
        }
        return m_compareSteps[index];
    }

    const MatchSettings& m_settings;
    const MatchTables& m_tables;
    ProgramDraft m_draft;
    std::vector<std::size_t> m_compareSteps; ///< By comparison.
};

std::uint64_t hashNumber(std::uint64_t seed, double number)
{
    return combineHashes(seed, std::bit_cast<std::uint64_t>(number));
}

/// A hash of what the root computes, whatever the order of children, given a number for each comparison.
std::uint64_t shapeOf(const ProgramDraft& draft, std::span<const std::size_t> comparisonNumbers)
{
    std::vector<std::uint64_t> shapes;
    for (const Step& step : draft.program.steps) {
        std::uint64_t shape = hashNumber(static_cast<std::uint64_t>(step.operation), step.number);
        for (const int setting :
             {static_cast<int>(step.scoring), static_cast<int>(step.missing), static_cast<int>(step.test)}) {
            shape = hashNumber(shape, setting);
        }
        if (step.operation == Operation::Compare) {
            shape += mixBits(comparisonNumbers[step.comparison]);
        } else if (step.operation == Operation::Rarity) {
            shape += mixBits(comparisonNumbers[draft.rarities[step.comparison - draft.comparisons.size()]]);
        }
        for (const Step::Input& input : step.inputs) {
            std::uint64_t part = hashNumber(shapes[input.step] + (input.interpolate ? 1 : 0), input.weight);
            for (const EvidenceLevel& level : input.levels) {
                part = hashNumber(hashNumber(part, level.atLeast), level.bits);
            }
            shape += part;
        }
        shapes.push_back(shape);
    }
    return combineHashes(shapes[draft.program.root.score], shapes[draft.program.root.verdict]);
}

/// Comparing first name with last name is one-sided, but not in a rule that also compares last name with first.
bool isSymmetric(const ProgramDraft& draft)
{
    std::vector<ComparisonSpec> known;
    std::vector<std::size_t> asGiven;
    std::vector<std::size_t> mirrored;
    for (ComparisonSpec spec : draft.comparisons) {
        if (!spec.algorithm->isSimilarity) {
            return false;
        }
        spec.columnName.clear();
        asGiven.push_back(indexAfterAdding(known, spec));
        std::swap(spec.suspect, spec.candidate);
        mirrored.push_back(indexAfterAdding(known, spec));
    }
    return shapeOf(draft, asGiven) == shapeOf(draft, mirrored);
}

/// What an input that has not dropped out must reach if its step is to reach `floor`.
double floorOf(const Step::Input& input, const Step& step, double floor)
{
    const bool combines = step.operation == Operation::Combine;
    if (step.operation == Operation::Judge) {
        return step.test == Comparison::Below || step.test == Comparison::AtMost ? 0 : step.number - 2 * scoreTolerance;
    }
    if (step.operation == Operation::FillMissing || (combines && step.scoring == ScoringMethod::Minimum)) {
        return floor;
    }
    if (combines && step.scoring == ScoringMethod::Average) {
        return 100 - (100 - floor) * static_cast<double>(step.inputs.size());
    }
    if (combines && step.scoring == ScoringMethod::WeightedAverage && input.weight > 0) {
        double weights = 0;
        for (const Step::Input& each : step.inputs) {
            weights += each.weight;
        }
        return 100 - (100 - floor) * weights / input.weight;
    }
    return 0;
}

} // namespace

std::vector<std::size_t> Program::stepsFor(std::initializer_list<std::size_t> results) const
{
    std::vector<bool> isNeeded(steps.size());
    for (const std::size_t result : results) {
        isNeeded[result] = true;
    }
    std::vector<std::size_t> needed;
    for (std::size_t index = steps.size(); index-- > 0;) {
        if (isNeeded[index]) {
            needed.push_back(index);
            for (const Step::Input& input : steps[index].inputs) {
                isNeeded[input.step] = true;
            }
        }
    }
    std::ranges::reverse(needed);
    return needed;
}

std::vector<double> Program::floors() const
{
    std::vector<double> ofSteps(steps.size(), 0);
    std::vector<double> ofComparisons(comparisons.size(), 0);
    ofSteps[root.verdict] = 100;
    for (std::size_t index = steps.size(); index-- > 0;) {
        const Step& step = steps[index];
        if (step.operation == Operation::Compare) {
            ofComparisons[step.comparison] = ofSteps[index];
        }
        for (const Step::Input& input : step.inputs) {
            if (ofSteps[index] > 0) {
                ofSteps[input.step] = std::max(ofSteps[input.step], floorOf(input, step, ofSteps[index]));
            }
        }
    }
    return ofComparisons;
}

ProgramDraft compile(const MatchSettings& settings, const MatchTables& tables)
{
    ProgramDraft draft = Compiler(settings, tables).run();
    draft.program.isSymmetric = tables.isLink() || isSymmetric(draft);
    return draft;
}

} // namespace onefold
