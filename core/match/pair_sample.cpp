#include "core/match/pair_sample.h"

#include "core/base/random.h"
#include "core/match/scan/evaluator.h"

namespace onefold {
namespace {

/// The pair with that index among a block's.
RecordPair pairAt(const Blocks& blocks, const Block& block, std::uint64_t index)
{
    const std::uint64_t count = block.candidates.size() - block.crowded;
    if (blocks.isLink()) {
        return {block.suspects[index / count], block.candidates[index % count]};
    }
    if (index < count * block.crowded) {
        return {block.suspects[index % count], block.suspects[count + index / count]};
    }
    index -= count * block.crowded;
    // Pairs are listed by the gap between their places, and gaps up to g make g × count − g(g + 1) ÷ 2 of them.
    const auto upTo = [count](std::uint64_t gap) { return gap * count - gap * (gap + 1) / 2; };
    std::uint64_t low = 1;
    for (std::uint64_t high = count - 1; low < high;) {
        if (const std::uint64_t middle = (low + high) / 2; upTo(middle) > index) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    const std::uint64_t first = index - upTo(low - 1);
    return {block.suspects[first], block.suspects[first + low]};
}

} // namespace

std::vector<SampledPair> samplePairs(const Blocking& blocking, std::size_t key, std::size_t count)
{
    const Blocks& blocks = *blocking.keys[key];
    const std::uint64_t stride = std::max<std::uint64_t>(1, (blocks.pairCount() + count - 1) / count);
    Random random(key);
    std::vector<SampledPair> sample;
    std::uint64_t stratum = 0;
    std::uint64_t next = random.below(stride);
    std::uint64_t before = 0;
    for (std::size_t index = 0; index < blocks.size(); ++index) {
        const Block block = blocks[index];
        const std::uint64_t end = before + blocks.pairCount(block);
        for (; next < end; next = ++stratum * stride + random.below(stride)) {
            if (const RecordPair pair = pairAt(blocks, block, next - before);
                blocking.belongsTo(pair, key, block.value)) {
                sample.push_back({pair, static_cast<double>(stride)});
            }
        }
        before = end;
    }
    return sample;
}

std::vector<SampledPair> sampleNonMatches(const Plan& plan, Progress& progress)
{
    constexpr std::size_t pairsPerKey = 50'000;
    std::vector<SampledPair> nonMatches;
    for (std::size_t key = 0; key < plan.blocking.keys.size(); ++key) {
        progress.throwIfCancelled();
        const std::vector<SampledPair> sample = samplePairs(plan.blocking, key, pairsPerKey);
        std::vector<RecordPair> pairs(sample.size());
        std::ranges::transform(sample, pairs.begin(), &SampledPair::pair);
        const std::vector<Verdict> verdicts = judgePairs(plan.program, pairs);
        for (std::size_t index = 0; index < sample.size(); ++index) {
            if (!verdicts[index].holds) {
                nonMatches.push_back({pairs[index], sample[index].weight, verdicts[index].score});
            }
        }
    }
    return nonMatches;
}

} // namespace onefold
