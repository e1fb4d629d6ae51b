#pragma once

#include "core/compare/options.h"

namespace onefold {

enum class MatchingMethod { AllTrue, AnyTrue, BasedOnThreshold };
enum class ScoringMethod { Average, Maximum, Minimum, WeightedAverage, VectorSummation, Evidence };
enum class MissingDataMethod { IgnoreBlanks, CountAs0, CountAs100, CompareBlanks };
enum class Comparison { AtLeast, Above, Below, AtMost, Equal };

/// A score this close to a threshold counts as equal to it.
inline constexpr double scoreTolerance = 1e-9;
inline constexpr int deepestRule = 64;

struct AlgorithmUse {
    std::string name; ///< As the registry spells it.
    double weight = 0;
    Options options;
    std::string unknownKeys; ///< A JSON object of the keys that Onefold does not use, kept for saving; or empty.
    std::string unknownOptions;

    bool operator==(const AlgorithmUse&) const = default;
};

/// How much a node's score counts under a parent that adds up evidence, in bits: each bit doubles the odds of a match.
struct EvidenceLevel {
    double atLeast = 0; ///< The level with the highest `atLeast` that the score reaches applies; none is 0 bits.
    double bits = 0;
    std::string label; ///< For explanations: "same", "nickname", "one slip", "differs". It may be empty.

    auto operator<=>(const EvidenceLevel&) const = default;
};

/// A node of a match rule: a Child compares two values, a Parent combines its children.
struct RuleNode {
    enum class Type { Parent, Child };

    Type type = Type::Parent;
    std::string name;
    bool enabled = true; ///< A node that is switched off is left out, as if it were not there.
    ScoringMethod scoringMethod = ScoringMethod::Average;
    MissingDataMethod missingDataMethod = MissingDataMethod::CountAs0;
    Comparison comparison = Comparison::AtLeast;
    double threshold = 80;
    double weight = 0;
    bool matchWhenNotTrue = false;
    std::vector<EvidenceLevel> levels; ///< Used if the parent's scoring method is Evidence.
    bool interpolate = false; ///< Whether the bits run in a line from each level to the next, and not in steps.
    std::string unknownKeys;  ///< As in AlgorithmUse.

    // A Parent's.
    MatchingMethod matchingMethod = MatchingMethod::AllTrue;
    /// Under Evidence the score is 100 ÷ (1 + 2^-bits), where bits is this plus the children's: a chance in percent.
    double priorBits = 0;
    std::vector<RuleNode> children;

    // A Child's.
    std::string suspectField;
    std::string candidateField; ///< Empty for the same name.
    std::vector<std::string> crossMatchFields;
    std::vector<AlgorithmUse> algorithms;
    /// Under an Evidence parent, equal values add rarity × log2(usual ÷ share) bits: `share` is that value's share of
    /// the rows that are not blank, and `usual` is the chance that two such rows agree.
    double rarity = 0;

    bool isParent() const { return type == Type::Parent; }
    /// Whether the verdict comes from the node's own score and threshold, and not from its children's verdicts.
    bool goesByScore() const { return !isParent() || matchingMethod == MatchingMethod::BasedOnThreshold; }
    /// Whether it holds for just the scores from its threshold up.
    bool holdsFromThreshold() const { return goesByScore() && !matchWhenNotTrue && comparison == Comparison::AtLeast; }
    bool operator==(const RuleNode&) const = default;
};

/// A Child with the defaults of a new one.
RuleNode comparing(std::string column, std::string algorithm, double threshold = 80, double weight = 0);

/// A Child's own candidate column, then those of its cross match.
std::vector<std::string> candidateColumnsOf(const RuleNode& child);

/// The indexes that lead from the root to a node; empty for the root.
using NodePath = std::vector<int>;
RuleNode& nodeAt(RuleNode& root, const NodePath& path);
const RuleNode& nodeAt(const RuleNode& root, const NodePath& path);

/// Where a Problem says a node is: `$.children[0].children[2]`. A key's name may follow after a dot.
std::string jsonPath(const NodePath& path);

bool satisfies(double score, Comparison comparison, double threshold);

/// The bits of the highest level that `score` reaches, or on the line from it to the next.
double levelBits(std::span<const EvidenceLevel> levels, bool interpolate, double score);

/// Between bits of evidence and the score that they give.
double scoreOfBits(double bits);
double bitsOfScore(double score);

} // namespace onefold
