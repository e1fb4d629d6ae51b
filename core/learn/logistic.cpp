#include "core/learn/logistic.h"

#include "core/base/parallel.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace onefold {
namespace {

using Entries = std::span<const SparseRows::Entry>;

double dotOf(Entries entries, std::span<const double> weights)
{
    double sum = 0;
    for (const auto [column, value] : entries) {
        sum += value * weights[column];
    }
    return sum;
}

/// The cost at some weights, with its first two derivatives.
struct Landscape {
    explicit Landscape(std::size_t count) : slopes(count), curves(count * count) {}

    void add(Entries entries, double slope, double curve)
    {
        for (std::size_t at = 0; at < entries.size(); ++at) {
            slopes[entries[at].column] += slope * entries[at].value;
            double* row = &curves[entries[at].column * slopes.size()];
            for (const auto [column, value] : entries.first(curve > 0 ? at + 1 : 0)) {
                row[column] += curve * entries[at].value * value;
            }
        }
    }

    void add(const Landscape& other)
    {
        cost += other.cost;
        std::ranges::transform(slopes, other.slopes, slopes.begin(), std::plus());
        std::ranges::transform(curves, other.curves, curves.begin(), std::plus());
    }

    double curve(std::size_t a, std::size_t b) const { return curves[std::max(a, b) * slopes.size() + std::min(a, b)]; }

    double cost = 0;
    std::vector<double> slopes;
    std::vector<double> curves; ///< The lower triangle.
};

Landscape survey(const SparseRows& rows, std::span<const Target> targets, const WeightPrior& prior,
                 std::span<const double> weights)
{
    constexpr double ln2 = std::numbers::ln2;
    constexpr std::size_t batch = 8192;
    std::vector parts(rows.size() / batch + 1, Landscape(weights.size()));
    parallelRanges(rows.size(), batch, [&](std::size_t begin, std::size_t end) {
        Landscape& part = parts[begin / batch];
        for (std::size_t row = begin; row < end; ++row) {
            const double bits = rows.dot(row, weights);
            const double lesserOdds = std::exp2(-std::abs(bits));
            const double chance = (bits > 0 ? 1 : lesserOdds) / (1 + lesserOdds);
            const auto [wanted, importance] = targets[row];
            part.cost += importance * (std::log1p(lesserOdds) + ln2 * (std::max(bits, 0.0) - wanted * bits));
            // Most pairs are settled beyond doubt, and leaving out their curvature changes only the path taken.
            const double curve = importance * chance * (1 - chance) * ln2 * ln2;
            part.add(rows[row], importance * (chance - wanted) * ln2, curve > 1e-5 ? curve : 0);
        }
    });
    Landscape whole(weights.size());
    for (const Landscape& part : parts) {
        whole.add(part);
    }
    for (const auto& [sum, centre, strength] : prior.springs) {
        const double stretch = dotOf(sum, weights) - centre;
        whole.cost += strength * stretch * stretch / 2;
        whole.add(sum, strength * stretch, strength);
    }
    return whole;
}

/// The lowest point within the bounds if the landscape were a parabola, found one weight at a time.
std::vector<double> bottomOf(const Landscape& landscape, const WeightPrior& prior, std::vector<double> weights)
{
    constexpr int mostSweeps = 1000;
    std::vector<double> slopes = landscape.slopes;
    double longest = 1;
    for (int sweep = 0; sweep < mostSweeps && longest > 1e-4; ++sweep) {
        longest = 0;
        for (std::size_t at = 0; at < weights.size(); ++at) {
            const double wanted = weights[at] - slopes[at] / (landscape.curve(at, at) + 1e-9);
            const double move = std::clamp(wanted, prior.lowest[at], prior.highest[at]) - weights[at];
            weights[at] += move;
            longest = std::max(longest, std::abs(move));
            for (std::size_t other = 0; other < slopes.size() && move != 0; ++other) {
                slopes[other] += move * landscape.curve(at, other);
            }
        }
    }
    return weights;
}

} // namespace

double SparseRows::dot(std::size_t row, std::span<const double> weights) const
{
    return dotOf((*this)[row], weights);
}

std::vector<double> fitLogistic(const SparseRows& rows, std::span<const Target> targets, const WeightPrior& prior,
                                std::vector<double> weights, Progress& progress)
{
    constexpr int mostTries = 80;
    Landscape here = survey(rows, targets, prior, weights);
    std::vector<double> next = bottomOf(here, prior, weights);
    for (int attempt = 0; attempt < mostTries; ++attempt) {
        progress.throwIfCancelled();
        Landscape there = survey(rows, targets, prior, next);
        if (std::abs(here.cost - there.cost) < 1e-3 * here.cost) {
            break;
        }
        if (there.cost < here.cost) {
            weights = next;
            here = std::move(there);
            next = bottomOf(here, prior, weights);
        } else {
            std::ranges::transform(next, weights, next.begin(),
                                   [](double far, double near) { return (far + 3 * near) / 4; });
        }
    }
    return weights;
}

} // namespace onefold
