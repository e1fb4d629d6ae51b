#include "core/learn/mapping_accuracy.h"

#include "core/learn/truth.h"

namespace onefold {
namespace {

/// Counts together the pairs that every line treats alike, of which there are few kinds.
class Tally {
public:
    void add(const LinePair& pair, bool isSame)
    {
        auto& [example, counts] = m_kinds[{pair.score, pair.isMappedIfPassing, pair.isMappedIfFailing}];
        example = pair;
        counts.addFound(isSame, pair.weight);
    }

    AccuracyCurve curve(ScoreTest test, double truths) const
    {
        AccuracyCurve points;
        for (int hundredths = 0; Accuracy & point : points) {
            test.value = hundredths++ / 100.0;
            point.truths = truths;
            for (const auto& [key, kind] : m_kinds) {
                if (kind.example.isMapped(test)) {
                    point.found += kind.counts.found;
                    point.right = std::min(point.right + kind.counts.right, truths);
                }
            }
        }
        return points;
    }

private:
    struct Kind {
        LinePair example;
        Accuracy counts;
    };

    std::map<std::tuple<double, bool, bool>, Kind> m_kinds;
};

} // namespace

AccuracyReport measureAccuracy(const MappingResult& result, const TestLine& line, const TruthSource& source,
                               Progress& progress)
{
    progress.begin("Measuring accuracy");
    const Truth truth(result.plan->tables, source);
    AccuracyReport report;
    for (const RecordPair pair : result.recordsOf(result.mapped)) {
        report.accuracy.addFound(truth.isSame(pair), truth.knows(pair) ? 1 : 0);
        truth.listIfWrong(pair, report);
    }
    truth.countTruths([&](RecordPair pair) { return result.isMapped(pair); }, report);
    Tally tally;
    for (const LinePair& pair : line.pairs) {
        if (truth.knows(pair.pair)) {
            tally.add(pair, truth.isSame(pair.pair));
        }
    }
    report.curve = tally.curve(line.test, report.accuracy.truths);
    return report;
}

AccuracyReport measureAccuracy(const MappingResult& result, TestPlace place, std::span<const LabelledPair> labels,
                               Progress& progress)
{
    std::vector<RecordPair> pairs(labels.size());
    std::ranges::transform(labels, pairs.begin(), &LabelledPair::pair);
    const std::vector<LinePair> judged = judgeAround(result, place, pairs, progress);
    const ScoreTest& test = result.settings.testAt(place);
    AccuracyReport report;
    Tally tally;
    for (std::size_t index = 0; index < labels.size(); ++index) {
        report.add(labels[index], judged[index].isMapped(test));
        tally.add(judged[index], labels[index].isSame);
    }
    report.curve = tally.curve(test, report.accuracy.truths);
    return report;
}

} // namespace onefold
