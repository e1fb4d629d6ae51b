#pragma once

#include "core/match/prepare/comparison.h"
#include "core/match/prepare/key_index.h"
#include "core/rules/match_settings.h"

namespace onefold {

/// What a step gives in place of a score when it has dropped out.
inline constexpr int oneBlank = -1;
inline constexpr int bothBlank = -2;

/// One operation on a batch of pairs. Verdicts are scores too: 100 or 0, so that AllTrue is their minimum.
struct Step {
    enum class Operation {
        Compare,     ///< Runs `comparison`.
        Rarity,      ///< The bits by which an equal value of `comparison` is rarer than usual, or 0.
        Combine,     ///< The inputs that have not dropped out, by `scoring`.
        BestOf,      ///< The highest score, or failing that the most blank.
        Weigh,       ///< Adds up the evidence of the inputs.
        FillMissing, ///< Gives an input that has dropped out the score that `missing` says.
        Judge,       ///< The verdict on the input's score.
        Negate,
    };

    struct Input {
        std::size_t step = 0;
        double weight = 1;                 ///< Also multiplies a Rarity input of Weigh.
        std::vector<EvidenceLevel> levels; ///< In rising order.
        bool interpolate = false;
    };

    Operation operation = Operation::Compare;
    std::vector<Input> inputs;
    std::size_t comparison = 0; ///< An index into Program::comparisons.
    ScoringMethod scoring = ScoringMethod::Maximum;
    MissingDataMethod missing = MissingDataMethod::CountAs0;
    Comparison test = Comparison::AtLeast;
    double number = 0; ///< Judge's threshold, or Weigh's prior.
};

/// A rule tree as a list of steps, each reading earlier ones. The exact evaluator and the vectorised bound both run it,
/// so the meaning of a rule is written down once.
struct Program {
    /// Where a rule node's results are.
    struct Node {
        NodePath path;
        std::size_t ownScore = 0; ///< Before its missing-data method fills a blank.
        std::size_t score = 0;
        std::size_t verdict = 0;
        std::optional<std::size_t> rarity;
        std::vector<std::size_t> columnScores;    ///< One for each candidate column.
        std::vector<std::size_t> algorithmScores; ///< For each candidate column in turn, one for each algorithm.
        std::vector<Node> children;
    };

    std::vector<Step> steps;
    Node root;
    std::vector<std::shared_ptr<const PreparedComparison>> comparisons;
    std::vector<SharedKey> expressKeys;
    /// Whether the rule gives the same for a pair whichever record is the suspect. Only one table asks.
    bool isSymmetric = true;

    /// The steps that `results` depend on, themselves included, in order.
    std::vector<std::size_t> stepsFor(std::initializer_list<std::size_t> results) const;

    /// By comparison: a score below which the rule cannot hold, whatever the others are.
    std::vector<double> floors() const;

    bool isExpress(RecordPair pair) const
    {
        return std::ranges::any_of(expressKeys,
                                   [&](const SharedKey& key) { return key->firstShared(pair) != blankValue; });
    }
};

/// A program whose comparisons are yet to be prepared.
struct ProgramDraft {
    Program program;
    std::vector<ComparisonSpec> comparisons;
    std::vector<std::size_t> rarities; ///< Comparisons whose rarity is wanted; these follow the others in the program.
};

/// The settings must have no problems.
ProgramDraft compile(const MatchSettings& settings, const MatchTables& tables);

} // namespace onefold
