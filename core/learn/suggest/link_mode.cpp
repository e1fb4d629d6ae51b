#include "core/learn/suggest/link_mode.h"

#include <cmath>

namespace onefold {
namespace {

struct Best {
    double first = -100;
    double second = -100;
};

/// For each record, the bits of its best two pairs.
std::vector<Best> bestTwo(const RowSample& sample, const Observations& observed, std::span<const double> bits)
{
    std::vector<Best> best(sample.tables.recordCount());
    for (std::size_t pair = 0; pair < bits.size(); ++pair) {
        for (const Row record : {observed.pairs()[pair].records.suspect, observed.pairs()[pair].records.candidate}) {
            Best& of = best[record];
            of = {std::max(of.first, bits[pair]), std::max(of.second, std::min(of.first, bits[pair]))};
        }
    }
    return best;
}

} // namespace

LinkMode likeliestLinkMode(const RowSample& sample, const Observations& observed, std::span<const double> bits,
                           bool byText)
{
    const std::vector<Best> best = bestTwo(sample, observed, bits);
    const std::array rows{static_cast<double>(sample.tables.suspects.rowCount()) / sample.shares[0],
                          static_cast<double>(sample.tables.candidates->rowCount()) / sample.shares[1]};
    // A few rows are mostly looked up in many, where lookalikes abound, and two of them may well find the same.
    const auto isLookedUp = [&](std::size_t side) { return 3 * rows[side] < rows[1 - side]; };
    constexpr double sure = 3;
    std::array<double, 2> partnered{};
    std::array<double, 2> several{};
    for (Row record = 0; record < best.size(); ++record) {
        const std::size_t side = sample.tables.isCandidate(record) ? 1 : 0;
        partnered[side] += best[record].first >= sure ? 1 : 0;
        // A lookalike trails the true partner, where a second partner does not.
        const bool isPartner = best[record].second >= (byText && isLookedUp(side) ? 2 * sure : sure) &&
                               (!byText || best[record].second > best[record].first - sure);
        const double copies = static_cast<double>(observed.plan().twins()[record].size());
        several[1 - side] += best[record].first >= sure && copies > 1 ? 1 : 0;
        several[side] += isPartner ? 1 / sample.shares[1 - side] : 0;
    }
    const std::array shares{several[0] / (partnered[0] + 1), several[1] / (partnered[1] + 1)};
    const auto takesSeveral = [&](std::size_t side) {
        return shares[side] > (!byText ? 0.02 : isLookedUp(side) ? 0.4 : 0.1);
    };
    if (takesSeveral(0) || takesSeveral(1)) {
        return !takesSeveral(0)   ? LinkMode::BestForFirst
               : !takesSeveral(1) ? LinkMode::BestForSecond
                                  : LinkMode::AllPartners;
    }
    return isLookedUp(0) ? LinkMode::BestForFirst : isLookedUp(1) ? LinkMode::BestForSecond : LinkMode::OneToOne;
}

std::vector<double> chancesAmongRivals(const RowSample& sample, const Observations& observed,
                                       std::span<const double> bits, LinkMode mode)
{
    const auto chooser = [&](std::size_t pair) {
        const RecordPair records = observed.pairs()[pair].records;
        const bool isFirst =
            mode == LinkMode::OneToOne ? observed.isWatched(records.suspect) : mode == LinkMode::BestForFirst;
        return isFirst ? records.suspect : records.candidate;
    };
    std::vector<double> chances(bits.size());
    std::vector<double> sums(sample.tables.recordCount());
    for (std::size_t pair = 0; pair < bits.size(); ++pair) {
        sums[chooser(pair)] += chances[pair] = std::exp2(bits[pair]);
    }
    for (std::size_t pair = 0; pair < bits.size(); ++pair) {
        chances[pair] /= 1 + (mode == LinkMode::AllPartners ? chances[pair] : sums[chooser(pair)]);
    }
    return chances;
}

} // namespace onefold
