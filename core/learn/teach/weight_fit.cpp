#include "core/learn/teach/weight_fit.h"

#include "core/learn/logistic.h"
#include "core/learn/teach/rule_proposal.h"

#include <cmath>
#include <numeric>

namespace onefold {
namespace {

constexpr std::size_t kinds = transformationNames.size();
/// What is expected of a column that has no weights yet.
constexpr TransformationWeights usualWeights{1, 0.8, 0.6, 0.4, 0.4, 0.6, 0.1, 0.1};

/// By column: the share of the words that each transformation accounts for, so that a score is their weighted sum.
using WordShares = std::vector<std::optional<TransformationWeights>>;

WordShares wordSharesOf(const MappingResult& result, RecordPair pair)
{
    WordShares columns;
    for (const auto& [score, words] :
         explainMapping(result, pair.suspect, result.plan->tables.rowOf(pair.candidate)).columns) {
        TransformationWeights shares{};
        for (const WordPairing& pairing : words) {
            shares.at(indexOf(pairing.transformation)) += pairing.transformation < Transformation::WordDrop ? 2 : 1;
        }
        const double total = std::max(1.0, std::accumulate(shares.begin(), shares.end(), 0.0));
        std::ranges::transform(shares, shares.begin(), [total](double count) { return count / total; });
        columns.push_back(score ? std::optional(shares) : std::nullopt);
    }
    return columns;
}

/// After an intercept, each column has bits for each transformation. Their ratios to Equality's are the weights, and
/// these stay near the present ones unless the labels say otherwise.
WeightPrior priorOf(std::span<const MappingColumn> columns)
{
    constexpr double mostBits = 100;
    constexpr double usualBits = 8;
    const std::size_t count = 1 + columns.size() * kinds;
    WeightPrior prior{.lowest = std::vector<double>(count), .highest = std::vector<double>(count, mostBits)};
    prior.lowest.front() = -mostBits * static_cast<double>(columns.size());
    for (std::size_t column = 0; column < columns.size(); ++column) {
        const auto equality = static_cast<std::uint32_t>(1 + column * kinds);
        const TransformationWeights& present =
            columns[column].weights.front() > 0 ? columns[column].weights : usualWeights;
        prior.lowest[equality] = 1;
        prior.springs.push_back({{{equality, 1}}, usualBits, 0.02});
        for (std::uint32_t kind = 1; kind < kinds; ++kind) {
            prior.springs.push_back(
                {{{equality, static_cast<float>(-present.at(kind) / present.front())}, {equality + kind, 1}}, 0, 0.1});
        }
    }
    return prior;
}

void fitWeights(std::span<MappingColumn> columns, std::span<const WordShares> shares,
                std::span<const LabelledPair> labels, Progress& progress)
{
    SparseRows rows;
    std::vector<Target> targets;
    for (std::size_t label = 0; label < labels.size(); ++label) {
        rows.add(0, 1);
        for (std::size_t at = 0; at < columns.size() * kinds; ++at) {
            // A blank counts as half in agreement.
            rows.add(1 + at, shares[label][at / kinds].value_or(TransformationWeights{0.5}).at(at % kinds));
        }
        rows.endRow();
        targets.push_back({labels[label].isSame ? 1.0 : 0.0});
    }
    const WeightPrior prior = priorOf(columns);
    std::vector<double> bits = prior.lowest;
    bits.front() = 0;
    bits = fitLogistic(rows, targets, prior, bits, progress);
    for (std::size_t at = 0; at < columns.size() * kinds; ++at) {
        const double ratio = std::min(1.0, bits[1 + at] / bits[1 + at - at % kinds]);
        columns[at / kinds].weights.at(at % kinds) = std::round(100 * ratio) / 100;
    }
}

} // namespace

bool canFitMapping(std::span<const LabelledPair> labels)
{
    return std::ranges::any_of(labels, &LabelledPair::isSame) && !std::ranges::all_of(labels, &LabelledPair::isSame);
}

MappingSettings fitMapping(const MappingResult& result, std::span<const LabelledPair> labels, Progress& progress)
{
    if (!canFitMapping(labels)) {
        throw Error("Fitting needs at least one pair that is the same and one that is different.");
    }
    std::vector<WordShares> shares;
    for (const LabelledPair& label : labels) {
        shares.push_back(wordSharesOf(result, label.pair));
    }
    MappingSettings fitted = result.settings;
    fitWeights(fitted.columns, shares, labels, progress);

    std::vector<ScoredAnswer> answers;
    for (std::size_t label = 0; label < labels.size(); ++label) {
        ScoredAnswer& answer = answers.emplace_back(ScoredAnswer{labels[label].isSame});
        for (std::size_t column = 0; column < fitted.columns.size(); ++column) {
            const std::optional<TransformationWeights>& own = shares[label][column];
            answer.scores.push_back(
                own ? std::inner_product(own->begin(), own->end(), fitted.columns[column].weights.begin(), 0.0) : -1);
        }
    }
    fitted.rules = proposeRules(fitted.columns, answers);
    return fitted;
}

} // namespace onefold
