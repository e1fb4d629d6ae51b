#include "core/learn/accuracy.h"

#include "core/learn/truth.h"
#include "core/match/pair_sample.h"
#include "core/match/scan/evaluator.h"
#include "core/match/tuning.h"

#include <cmath>

namespace onefold {
namespace {

constexpr std::size_t mostTwinPairs = 1000;
constexpr std::size_t partnersTried = 8;

void addToCurve(AccuracyCurve& curve, double score, bool isSame, double weight)
{
    curve.at(ScoreHistogram::binOf(score)).addFound(isSame, weight);
}

/// Turns counts at each score into counts from that score up.
void accumulate(AccuracyCurve& curve, double truths)
{
    Accuracy total{.truths = truths};
    for (std::size_t score = curve.size(); score-- > 0;) {
        total.found += curve.at(score).found;
        total.right = std::min(total.right + curve.at(score).right, truths);
        curve.at(score) = total;
    }
}

void fillCurve(const Matches& wider, const Truth& truth, AccuracyCurve& curve, Progress& progress)
{
    const Plan& plan = *wider.plan;
    const auto add = [&](RecordPair standIn, double score, double weight) {
        // Of very many twins, the first pairs speak for all.
        const std::uint64_t count = plan.twins().pairCount(standIn);
        std::uint64_t left = std::min<std::uint64_t>(count, mostTwinPairs);
        weight *= static_cast<double>(count) / static_cast<double>(left);
        plan.twins().forEachPair(standIn, [&](RecordPair pair) {
            addToCurve(curve, score, truth.isSame(pair), truth.knows(pair) ? weight : 0);
            return --left > 0;
        });
    };
    for (const Link& link : wider.links->all()) {
        add(link.pair(), link.score, 1);
    }
    for (const SampledPair& sampled : sampleNonMatches(plan, progress)) {
        add(sampled.pair, sampled.score, sampled.weight);
    }
}

/// It leaves `truths` at 0.
Accuracy foundIn(const MatchResult& result, const Truth& truth)
{
    const RowGroups collections = result.collections();
    Accuracy accuracy;
    std::vector<Row> records;
    for (std::uint32_t number = 1; number < collections.size(); ++number) {
        records.clear();
        std::ranges::for_each(collections[number], [&](Row line) { records.push_back(result.lines[line].record); });
        truth.countFound(records, accuracy);
    }
    return accuracy;
}

std::map<std::size_t, Accuracy> groupedPoints(const MatchResult& result, const Matches& wider, const Truth& truth,
                                              const Constraints& decisions, Progress& progress)
{
    std::map<std::size_t, Accuracy> points;
    points[ScoreHistogram::binOf(result.plan().settings.rule.threshold)] = foundIn(result, truth);
    for (std::size_t score = 0; score <= 100; score += 5) {
        const auto threshold = static_cast<double>(score);
        if (threshold >= wider.plan->settings.rule.threshold && !points.contains(score)) {
            const auto links = std::make_shared<const Links>(
                wider.links->filtered([&](const Link& link) { return link.score + scoreTolerance >= threshold; }));
            points[score] = foundIn(formCollections({wider.plan, links}, decisions, progress), truth);
        }
    }
    return points;
}

/// Grouping adds some pairs and refuses others. That difference is known at `points`, and runs in a line between them.
void bendToGroups(AccuracyCurve& curve, const std::map<std::size_t, Accuracy>& points)
{
    const AccuracyCurve pairs = curve;
    for (std::size_t score = 0; score < curve.size(); ++score) {
        const auto above = points.lower_bound(std::min(score, points.rbegin()->first));
        const auto below = above == points.begin() || above->first <= score ? above : std::prev(above);
        const double share = above == below ? 0
                                            : static_cast<double>(score - below->first) /
                                                  static_cast<double>(above->first - below->first);
        const auto bent = [&](double Accuracy::* count) {
            const auto gapAt = [&](auto point) { return point->second.*count - pairs.at(point->first).*count; };
            return std::max(0.0, pairs.at(score).*count + std::lerp(gapAt(below), gapAt(above), share));
        };
        curve.at(score).found = bent(&Accuracy::found);
        curve.at(score).right = std::min({bent(&Accuracy::right), curve.at(score).found, curve.at(score).truths});
    }
}

void addLabels(std::span<const Row> records, std::span<const Row> partners, bool isSame, const MatchTables& tables,
               std::vector<LabelledPair>& labels)
{
    for (std::size_t at = 0; at < records.size(); ++at) {
        const std::size_t first = isSame ? at + 1 : at;
        for (std::size_t step = 0; step < std::min(partnersTried, partners.size() - (isSame ? first : 0)); ++step) {
            const auto [earlier, later] = std::minmax(records[at], partners[(first + step) % partners.size()]);
            if (earlier != later && (!tables.isLink() || tables.isCandidate(earlier) != tables.isCandidate(later))) {
                labels.push_back({{earlier, later}, isSame});
            }
        }
    }
}

} // namespace

void AccuracyReport::add(LabelledPair label, bool isFound)
{
    accuracy.addFound(label.isSame, isFound ? 1 : 0);
    accuracy.truths += label.isSame ? 1 : 0;
    if (isFound != label.isSame) {
        wrong.push_back(label);
    }
}

Accuracy accuracyOf(const MatchResult& result, const TruthSource& source)
{
    const Truth truth(result.tables(), source);
    AccuracyReport report{foundIn(result, truth)};
    truth.countTruths([](RecordPair) { return true; }, report);
    return report.accuracy;
}

AccuracyReport measureAccuracy(const MatchResult& result, const Matches& wider, const TruthSource& source,
                               const Constraints& decisions, Progress& progress)
{
    progress.begin("Measuring accuracy");
    const Truth truth(result.tables(), source);
    AccuracyReport report;
    const RowGroups collections = result.collections();
    std::vector<std::uint32_t> collectionOf(result.tables().recordCount());
    std::vector<Row> records;
    for (std::uint32_t number = 1; number < collections.size(); ++number) {
        records.clear();
        for (const Row line : collections[number]) {
            records.push_back(result.lines[line].record);
            collectionOf[records.back()] = number;
            truth.listIfWrong({records.front(), records.back()}, report);
        }
        truth.countFound(records, report.accuracy);
    }
    const auto isFound = [&](RecordPair pair) {
        return result.tables().isLink()
                   ? result.matches.linkOf(pair) != nullptr
                   : collectionOf[pair.suspect] != 0 && collectionOf[pair.suspect] == collectionOf[pair.candidate];
    };
    truth.countTruths(isFound, report);
    fillCurve(wider, truth, report.curve, progress);
    accumulate(report.curve, report.accuracy.truths);
    if (result.plan().settings.rule.holdsFromThreshold()) {
        bendToGroups(report.curve, groupedPoints(result, wider, truth, decisions, progress));
    }
    return report;
}

AccuracyReport measureAccuracy(const Plan& plan, std::span<const LabelledPair> labels)
{
    std::vector<RecordPair> pairs(labels.size());
    std::ranges::transform(labels, pairs.begin(), &LabelledPair::pair);
    const std::vector<Verdict> verdicts = judgePairs(plan.program, pairs);
    AccuracyReport report;
    for (std::size_t index = 0; index < labels.size(); ++index) {
        const bool isCompared = plan.blocking.isCompared(pairs[index]);
        report.add(labels[index], isCompared && verdicts[index].holds);
        addToCurve(report.curve, verdicts[index].score, labels[index].isSame, isCompared ? 1 : 0);
    }
    accumulate(report.curve, report.accuracy.truths);
    return report;
}

std::vector<LabelledPair> labelsOf(const Constraints& constraints, const MatchTables& tables)
{
    std::vector<LabelledPair> labels;
    for (const Constraints::Records& records : constraints.together) {
        addLabels(records, records, true, tables, labels);
    }
    for (const Constraints::Separation& sides : constraints.apart) {
        for (std::size_t side = 0; side < sides.size(); ++side) {
            for (std::size_t other = side + 1; other < std::min(sides.size(), side + 1 + partnersTried); ++other) {
                addLabels(sides[side], sides[other], false, tables, labels);
            }
        }
    }
    std::ranges::stable_sort(labels, {}, &LabelledPair::pair);
    labels.erase(std::ranges::unique(labels, {}, &LabelledPair::pair).begin(), labels.end());
    return labels;
}

} // namespace onefold
