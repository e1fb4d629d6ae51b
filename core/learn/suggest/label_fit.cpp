#include "core/learn/suggest/label_fit.h"

#include "core/learn/logistic.h"

namespace onefold {

void fitToLabels(Model& model, const RowSample& sample, const Observations& observed, Progress& progress)
{
    for (Weights& weights : model.weights) {
        // The first column holds the bits so far, and stays at 1. The others are changes: to the prior, then to each
        // grade.
        std::vector<std::size_t> starts{2};
        for (const std::vector<double>& bits : weights.bits) {
            starts.push_back(starts.back() + bits.size());
        }
        SparseRows rows;
        std::vector<Target> targets;
        for (std::size_t label = 0; label < sample.labels.size(); ++label) {
            const std::size_t pair = observed.firstLabelled() + label;
            const double bits = weights.bitsOf(observed, pair);
            if (!sample.labels[label].isSame && bits > model.bitsOf(observed, pair)) {
                continue;
            }
            rows.add(0, bits);
            rows.add(1, 1);
            for (std::size_t signal = 0; signal < weights.bits.size(); ++signal) {
                if (const std::uint8_t grade = observed.gradesOf(pair)[signal]; grade != Observations::blank) {
                    rows.add(starts[signal] + grade, 1);
                }
            }
            rows.endRow();
            targets.push_back({sample.labels[label].isSame ? 1.0 : 0.0});
        }
        constexpr double farthest = 20;
        WeightPrior prior{{}, std::vector(starts.back(), -farthest), std::vector(starts.back(), farthest)};
        std::vector<double> changes(starts.back());
        changes[0] = prior.lowest[0] = prior.highest[0] = 1;
        for (std::uint32_t column = 0; column < starts.back(); ++column) {
            prior.springs.push_back({{{column, 1}}, changes[column], column == 1 ? 0.25 : 0.5});
        }
        changes = fitLogistic(rows, targets, prior, std::move(changes), progress);
        weights.priorBits += changes[1];
        for (std::size_t signal = 0; signal < weights.bits.size(); ++signal) {
            std::vector<double>& bits = weights.bits[signal];
            std::ranges::transform(bits, std::span(changes).subspan(starts[signal], bits.size()), bits.begin(),
                                   std::plus());
        }
    }
}

} // namespace onefold
