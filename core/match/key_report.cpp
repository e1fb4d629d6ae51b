#include "core/match/key_report.h"

#include "core/match/pair_sample.h"

#include <cmath>

namespace onefold {
namespace {

constexpr std::size_t shownCount = 5;

/// The pairs of `records` that share none of the `earlier` keys: all, less those within each run of an equal key.
std::uint64_t pairsSharingNone(std::span<Row> records, std::span<const KeyIndex* const> earlier, Row firstCandidate)
{
    if (earlier.empty() || records.size() < 2) {
        const auto suspects = static_cast<std::uint64_t>(
            std::ranges::count_if(records, [&](Row record) { return record < firstCandidate; }));
        return firstCandidate > 0 ? suspects * (records.size() - suspects) : records.size() * (records.size() - 1) / 2;
    }
    std::uint64_t count = pairsSharingNone(records, earlier.subspan(1), firstCandidate);
    std::vector<std::pair<ValueId, Row>> keyed;
    for (const Row record : records) {
        keyed.emplace_back(earlier.front()->firstShared({record, record}), record);
    }
    std::ranges::sort(keyed);
    std::ranges::transform(keyed, records.begin(), &std::pair<ValueId, Row>::second);
    for (std::size_t begin = 0, end = 0; begin < keyed.size() && count > 0; begin = end) {
        while (end < keyed.size() && keyed[end].first == keyed[begin].first) {
            ++end;
        }
        if (keyed[begin].first != blankValue) {
            count -= pairsSharingNone(records.subspan(begin, end - begin), earlier.subspan(1), firstCandidate);
        }
    }
    return count;
}

void countAddedPairs(const Plan& plan, std::size_t key, KeyReport& report, Progress& progress)
{
    // The exact count doubles in cost with each earlier key.
    constexpr std::size_t mostEarlierKeys = 5;
    const Blocks& blocks = *plan.blocking.keys[key];
    std::vector<const KeyIndex*> earlier;
    for (const auto& other : std::span(plan.blocking.keys).first(key)) {
        earlier.push_back(&other->key());
    }
    report.isAddedEstimated = key > mostEarlierKeys || (key > 0 && blocks.window() > 0) ||
                              blocks.key().hasSeveralValues() || plan.blocking.crowds != nullptr ||
                              std::ranges::any_of(earlier, &KeyIndex::hasSeveralValues);
    if (report.isAddedEstimated) {
        constexpr std::size_t sampleSize = 200'000;
        double added = 0;
        for (const SampledPair& sampled : samplePairs(plan.blocking, key, sampleSize)) {
            added += sampled.weight;
        }
        report.addedPairs = static_cast<std::uint64_t>(std::llround(added));
        report.isAddedEstimated = report.pairs > sampleSize;
        return;
    }
    std::atomic<std::uint64_t> added = key == 0 ? report.pairs : 0;
    parallelRanges(key == 0 ? 0 : blocks.size(), 1024, [&](std::size_t begin, std::size_t end) {
        for (std::size_t index = begin; index < end; ++index) {
            progress.throwIfCancelled();
            const Block block = blocks[index];
            std::vector<Row> records(block.records().begin(), block.records().end());
            added += pairsSharingNone(records, earlier, plan.tables.firstCandidate());
        }
    });
    report.addedPairs = added;
}

} // namespace

std::vector<KeyReport> reportKeys(const Plan& plan, Progress& progress)
{
    std::vector<KeyReport> reports;
    progress.begin("Counting pairs", plan.blocking.keys.size());
    for (const MatchKey& key : blockKeysOf(plan.settings)) {
        const Blocks& blocks = *plan.blocking.keys.at(reports.size());
        KeyReport report{.key = key, .pairs = blocks.pairCount()};
        countAddedPairs(plan, reports.size(), report, progress);
        for (Row record = 0; record < plan.tables.recordCount(); ++record) {
            if (blocks.key().valuesOf(record).empty()) {
                ++report.recordsWithoutKey;
            } else if (report.samples.size() < shownCount && !key.parts.empty()) {
                report.samples.push_back(blocks.key().text(record));
            }
        }
        for (const std::size_t index : blocks.largest(shownCount)) {
            const Block block = blocks[index];
            report.largestBlocks.push_back(
                {blocks.key().text(block.suspects.front()), block.records().size(), blocks.pairCount(block)});
        }
        reports.push_back(std::move(report));
        progress.advance();
    }
    return reports;
}

} // namespace onefold
