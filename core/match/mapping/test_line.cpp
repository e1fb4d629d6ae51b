#include "core/match/mapping/test_line.h"

#include "core/match/mapping/mapping_reader.h"

#include <cmath>

namespace onefold {
namespace {

/// Ever more lenient tests in place of one. The last lets through all that any line would. It may narrow the search so
/// little that its sample is thin, so one that goes only half way comes first.
std::array<ScoreTest, 2> loosenings(const ScoreTest& test, bool saysYes)
{
    using enum Comparison;
    const bool wantsLow = test.comparison == Below || test.comparison == AtMost;
    const double halfway = (test.value + (wantsLow == saysYes ? 1 : 0)) / 2;
    return {{{test.column, test.comparison, halfway}, {test.column, saysYes ? AtLeast : Below, 0}}};
}

} // namespace

std::vector<LinePair> judgeAround(const MappingResult& result, TestPlace place, std::span<const RecordPair> pairs,
                                  Progress& progress)
{
    const std::size_t column = result.settings.columnIndex(result.settings.testAt(place).column);
    std::vector<LinePair> judged(pairs.size());
    parallelRanges(pairs.size(), 1024, [&](std::size_t begin, std::size_t end) {
        progress.throwIfCancelled();
        MappingReader reader(result.plan->program, result.settings);
        reader.evaluate(pairs.subspan(begin, end - begin));
        for (std::size_t at = 0; at < end - begin; ++at) {
            judged[begin + at] = {pairs[begin + at], reader.columnScore(column, at), 1,
                                  reader.verdictIf(place, true, at) == MappingVerdict::Mapped,
                                  reader.verdictIf(place, false, at) == MappingVerdict::Mapped};
        }
    });
    return judged;
}

TestLine lineOf(Mapper& mapper, const MappingResult& result, TestPlace place, Progress& progress)
{
    constexpr std::uint64_t pairsSampled = 500'000;
    TestLine line{place, result.settings.testAt(place)};
    line.pairs = judgeAround(result, place, result.recordsOf(result.mapped), progress);

    std::optional<ScoreTest> covered;
    for (const ScoreTest& lenient : loosenings(line.test, result.settings.rules[place.rule].mapped)) {
        MappingSettings settings = result.settings;
        settings.testAt(place) = lenient;
        const MappingResult wider =
            mapper.sample(result.plan->tables, settings, pairsSampled, progress, NearMisses::Skipped);
        std::vector<RecordPair> added = wider.recordsOf(wider.mapped);
        std::erase_if(added, [&](RecordPair pair) { return result.isMapped(pair); });
        for (LinePair& pair : judgeAround(result, place, added, progress)) {
            if (!covered || !pair.isMapped(*covered)) {
                pair.weight = static_cast<double>(wider.sampleEvery);
                line.pairs.push_back(pair);
            }
        }
        covered = lenient;
    }
    return line;
}

ScoreHistogram TestLine::histogram() const
{
    ScoreHistogram histogram;
    for (const LinePair& pair : pairs) {
        if (pair.score >= 0) {
            const std::size_t bin = ScoreHistogram::binOf(100 * pair.score);
            histogram.pairs.at(bin) += pair.weight;
            histogram.isSampled[bin] = histogram.isSampled[bin] || pair.weight > 1;
        }
    }
    return histogram;
}

std::vector<LinePair> TestLine::nearest(std::size_t count) const
{
    const auto distance = [this](const LinePair& pair) {
        return std::pair(std::abs(pair.score - test.value), pair.pair);
    };
    std::vector<LinePair> both;
    for (const bool isMapped : {true, false}) {
        std::vector<LinePair> side;
        std::ranges::copy_if(pairs, std::back_inserter(side), [&](const LinePair& pair) {
            return pair.turnsOnLine() && pair.isMapped(test) == isMapped;
        });
        const auto end = side.begin() + static_cast<std::ptrdiff_t>(std::min(count, side.size()));
        std::ranges::partial_sort(side, end, {}, distance);
        std::ranges::reverse(both);
        both.insert(both.end(), side.begin(), end);
    }
    return both;
}

} // namespace onefold
