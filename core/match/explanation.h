#pragma once

#include "core/match/matches.h"

namespace onefold {

/// What one node of the rule made of a pair.
struct NodeExplanation {
    struct AlgorithmScore {
        std::string algorithm;
        std::optional<double> score; ///< None if a value is blank or unreadable.
    };

    NodePath path;
    std::optional<double> score; ///< None if the node dropped out.
    bool holds = false;
    bool isBlank = false; ///< Whether its missing-data method decided.
    /// Under an Evidence parent: what this node added, and how much of that is due to the value's rarity.
    std::optional<double> bits;
    double rarityBits = 0;
    std::vector<NodeExplanation> children;

    // A Child's. With cross match, these are of the candidate column that scored best.
    std::string suspectValue;
    std::string candidateColumn;
    std::string candidateValue;
    std::vector<AlgorithmScore> algorithms;
};

struct Explanation {
    RecordPair pair; ///< A one-sided rule on one table is explained the way round that scores best.
    NodeExplanation rule;
    std::vector<std::string> sharedKeys; ///< Described; empty also where there is no key.
    bool isCompared = false;             ///< False for "never compared: no shared key".
    bool isExpress = false;

    std::optional<Guard> guard; ///< The one that decides, whatever the rule says.

    /// Where a rival lowers the rule's score: what is left, the strongest rival, and whether that is too little.
    std::optional<double> chance;
    RecordPair rival{};
    bool losesToRival = false;

    bool isMatch() const
    {
        return guard ? guard->type == Guard::Type::AlwaysMerge
                     : isCompared && (isExpress || (rule.holds && !losesToRival));
    }
};

/// Of any two records, matched or not. It takes microseconds. Only the plan of some Matches knows of rivals.
Explanation explain(const Plan& plan, RecordPair pair);

} // namespace onefold
