#pragma once

#include "core/match/matches.h"

namespace onefold {

/// How far a group can be trusted.
struct Confidence {
    /// That all of it belongs together. Unless the rule's scores are chances, it serves only to rank.
    double chance = 1;
    bool hasMismatch = false; ///< The rule does not hold for some two of its records.

    /// Whether a person should look before it is merged for good.
    bool isDoubtful() const;
};

struct GroupAssessment {
    Confidence confidence;
    std::optional<Link> leastAlike; ///< Of the pairs that no decision settles.
    /// The groups that it seems to be made of, the largest first. Empty if it seems to be one.
    std::vector<std::vector<Row>> parts;
};

/// Whether a decision says that two records are the same.
using AreConfirmed = std::function<bool(Row, Row)>;

/// Joins the sorted `records` part by part, the most alike first, and weighs each step by all the pairs across it. So
/// one strong link does not make two crowds one, and one poorly filled record does not break a crowd up.
GroupAssessment assessGroup(const Matches& matches, std::span<const Row> records,
                            const AreConfirmed& areConfirmed = {});

/// Of one pair whose score is known, matched or not.
Confidence confidenceOf(const RuleNode& rule, double score, bool holds);

} // namespace onefold
