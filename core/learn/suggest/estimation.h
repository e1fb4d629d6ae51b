#pragma once

#include "core/learn/suggest/observations.h"
#include "core/learn/suggest/starting_weights.h"

namespace onefold {

/// The evidence that a pair is the same thing, against one other relation.
struct Weights {
    Relation against = Unrelated;
    double priorBits = 0;
    std::vector<std::vector<double>> bits; ///< By signal and grade.

    double bitsOf(const Observations& observed, std::size_t pair) const;
};

/// A pair must beat every other relation, so the least of its bits count.
struct Model {
    std::vector<Weights> weights;
    LinkMode linkMode = LinkMode::AllPartners;
    std::vector<GradeShares> shares; ///< By signal.
    double matchCount = 0;           ///< Expected among the observed pairs.

    double bitsOf(const Observations& observed, std::size_t pair) const;
};

/// Expectation-maximisation from the starting weights, which count as so many pairs seen beforehand. A few rows, or
/// no duplicates, thus leave them as they are.
Model estimate(const RuleDraft& draft, const RowSample& sample, const Observations& observed,
               const StartingWeights& start, std::optional<LinkMode> linkMode, Progress& progress);

/// What the share of rows that have a partner adds to a name's bits.
double bitsOfMatchedShare(double share);

/// How much a pair of different things with a name of so many bits tells of those that could be taken for one.
double lookalikeWeight(double nameBits);

} // namespace onefold
