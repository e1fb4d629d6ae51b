#include "core/review/sample_check.h"

#include "core/base/names.h"
#include "core/base/random.h"

#include <fmt/core.h>

#include <cmath>
#include <set>

namespace onefold {
namespace {

/// The pairs within some items, numbered from 0.
class PairPool {
public:
    void add(const ReviewItem& item)
    {
        m_items.push_back(&item);
        m_ends.push_back(size() + item.records.size() * (item.records.size() - 1) / 2);
    }

    std::uint64_t size() const { return m_ends.empty() ? 0 : m_ends.back(); }

    /// Floyd's way to draw without replacement.
    void draw(std::uint64_t count, Random& random, bool isMerged, std::vector<BlindSample::Entry>& entries) const
    {
        std::set<std::uint64_t> drawn;
        for (std::uint64_t last = size() - count; last < size(); ++last) {
            if (!drawn.insert(random.below(last + 1)).second) {
                drawn.insert(last);
            }
        }
        std::ranges::for_each(drawn, [&](std::uint64_t number) { entries.push_back({pairAt(number), isMerged}); });
    }

private:
    RecordPair pairAt(std::uint64_t number) const
    {
        const auto item = static_cast<std::size_t>(std::ranges::upper_bound(m_ends, number) - m_ends.begin());
        number -= item == 0 ? 0 : m_ends[item - 1];
        std::size_t later = 1;
        while (number >= later) {
            number -= later++;
        }
        return {m_items[item]->records[number], m_items[item]->records[later]};
    }

    std::vector<const ReviewItem*> m_items;
    std::vector<std::uint64_t> m_ends;
};

double logChoose(std::uint64_t n, std::uint64_t k)
{
    double sum = 0;
    for (std::uint64_t taken = 0; taken < k; ++taken) {
        sum += std::log(static_cast<double>(n - taken) / static_cast<double>(taken + 1));
    }
    return sum;
}

/// The fewest hits that the population can hold if finding `found` or more among `drawn` is not to be a fluke.
std::uint64_t fewestHits(std::uint64_t population, std::uint64_t drawn, std::uint64_t found)
{
    constexpr double tail = 0.025;
    const auto isFluke = [&](std::uint64_t hits) {
        double chance = 0;
        for (std::uint64_t count = found; count <= std::min(drawn, hits); ++count) {
            if (drawn - count <= population - hits) {
                chance += std::exp(logChoose(hits, count) + logChoose(population - hits, drawn - count) -
                                   logChoose(population, drawn));
            }
        }
        return chance <= tail;
    };
    std::uint64_t low = found;
    for (std::uint64_t high = population; low < high;) {
        const std::uint64_t middle = low + (high - low) / 2;
        if (isFluke(middle)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

std::string unsureInWords(const Tally& tally)
{
    return tally.unsure == 0 ? "" : fmt::format(", and {} could not be told", tally.unsure);
}

} // namespace

BlindSample drawSample(std::span<const ReviewItem* const> items, std::size_t size, std::uint64_t seed)
{
    // In an order of their own, so that one result and one seed always give one sample.
    std::vector<const ReviewItem*> sorted(items.begin(), items.end());
    std::ranges::sort(sorted, [](const ReviewItem* a, const ReviewItem* b) { return a->records < b->records; });
    PairPool merged;
    PairPool nearMisses;
    for (const ReviewItem* item : sorted) {
        if (item->status != ReviewStatus::Rejected) {
            (item->isNearMiss ? nearMisses : merged).add(*item);
        }
    }
    const std::uint64_t ofMerged = std::min(merged.size(), size - std::min<std::uint64_t>(nearMisses.size(), size / 3));
    BlindSample sample{.mergedPairs = merged.size(), .nearMisses = nearMisses.size()};
    Random random(seed);
    merged.draw(ofMerged, random, true, sample.entries);
    nearMisses.draw(std::min(nearMisses.size(), size - ofMerged), random, false, sample.entries);
    for (std::size_t left = sample.entries.size(); left > 1; --left) {
        std::swap(sample.entries[left - 1], sample.entries[random.below(left)]);
    }
    return sample;
}

Estimate Tally::shareSame() const
{
    if (judged() == 0 || judged() > population) {
        return {};
    }
    const auto share = [this](std::uint64_t count) {
        return static_cast<double>(count) / static_cast<double>(population);
    };
    const double low = share(fewestHits(population, judged(), same));
    const double high = share(population - fewestHits(population, judged(), different));
    const double seen = same + different == 0 ? 0.5 : static_cast<double>(same) / static_cast<double>(same + different);
    return {std::clamp(seen, low, high), low, high};
}

SampleFigures figuresOf(const BlindSample& sample)
{
    SampleFigures figures{{sample.mergedPairs}, {sample.nearMisses}};
    for (const BlindSample::Entry& entry : sample.entries) {
        Tally& tally = entry.isMerged ? figures.merged : figures.nearMisses;
        tally.same += entry.judgement == Judgement::Same ? 1 : 0;
        tally.different += entry.judgement == Judgement::Different ? 1 : 0;
        tally.unsure += entry.judgement == Judgement::Unsure ? 1 : 0;
    }
    return figures;
}

Claims<Row> claimsOf(const BlindSample& sample)
{
    Claims<Row> claims;
    for (const auto& [pair, isMerged, judgement] : sample.entries) {
        if (judgement == Judgement::Same) {
            claims.same.push_back({pair.suspect, pair.candidate});
        } else if (judgement == Judgement::Different) {
            claims.different.push_back({{pair.suspect}, {pair.candidate}});
        }
    }
    return claims;
}

std::string precisionInWords(const Tally& merged)
{
    if (merged.judged() == 0) {
        return {};
    }
    const Estimate share = merged.shareSame();
    // The ends are rounded outwards, so that the interval that is read holds as often as the one worked out.
    return fmt::format("Precision: about {:.0f}% of the {} are right (95% interval: {:.0f}% to {:.0f}%). "
                       "Of {} drawn at random, {} were judged the same{}.",
                       100 * share.value, counted(merged.population, "merged pair"), std::floor(100 * share.low),
                       std::ceil(100 * share.high), merged.judged(), merged.same, unsureInWords(merged));
}

std::string missesInWords(const Tally& nearMisses)
{
    if (nearMisses.judged() == 0) {
        return {};
    }
    const Estimate share = nearMisses.shareSame();
    const auto count = [&](double part) {
        return withSeparators(
            static_cast<std::uint64_t>(std::llround(part * static_cast<double>(nearMisses.population))));
    };
    return fmt::format(
        "Missed duplicates: about {} among the {} that nearly match (95% interval: {} to {}). "
        "Of {} drawn at random, {} were judged the same{}. Duplicates that look less alike are not counted.",
        count(share.value), counted(nearMisses.population, "pair"), count(share.low), count(share.high),
        nearMisses.judged(), nearMisses.same, unsureInWords(nearMisses));
}

} // namespace onefold
