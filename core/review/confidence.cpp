#include "core/review/confidence.h"

#include "core/match/scan/evaluator.h"

#include <cmath>
#include <map>
#include <numeric>

namespace onefold {
namespace {

constexpr double sureChance = 0.95;
/// No single pair counts for more, either way: beyond this a rule's scores say nothing about how often it is wrong.
constexpr double mostBits = 12;
/// All pairs of these are scored. A group with more records that differ is judged by a sample, and is never sure.
constexpr std::size_t mostUnits = 100;

double lowestThreshold(const RuleNode& node)
{
    if (node.goesByScore()) {
        return node.holdsFromThreshold() ? node.threshold : 100;
    }
    double lowest = 100;
    for (const RuleNode& child : node.children) {
        lowest = child.enabled ? std::min(lowest, lowestThreshold(child)) : lowest;
    }
    return lowest;
}

/// Turns a rule's verdicts into bits for or against a match.
class Scale {
public:
    explicit Scale(const RuleNode& rule) : m_isChance(scoresChance(rule)), m_threshold(lowestThreshold(rule)) {}

    double bitsOf(Verdict verdict) const
    {
        if (m_isChance) {
            return bitsOfScore(std::clamp(verdict.score, scoreOfBits(-mostBits), scoreOfBits(mostBits)));
        }
        // Even at the threshold, and as sure as can be at either end of the scale.
        const double distance = verdict.score - m_threshold;
        if (!verdict.holds) {
            return mostBits * std::clamp(distance / std::max(m_threshold, 1.0), -1.0, -0.01);
        }
        return m_threshold >= 100 ? mostBits : mostBits * std::clamp(distance / (100 - m_threshold), 0.0, 1.0);
    }

private:
    bool m_isChance;
    double m_threshold;
};

/// Records that the rule cannot tell apart.
using Unit = std::vector<Row>;

/// In an order that does not depend on that of the rows.
std::vector<Unit> unitsOf(const Twins& twins, std::span<const Row> records)
{
    std::map<Row, Unit> byFirst;
    for (const Row record : records) {
        byFirst[twins.firstOf(record)].push_back(record);
    }
    std::multimap<std::uint64_t, Unit> byContent;
    for (auto& [first, unit] : byFirst) {
        byContent.emplace(twins.contentHash(first), std::move(unit));
    }
    std::vector<Unit> units;
    for (auto& [hash, unit] : byContent) {
        units.push_back(std::move(unit));
    }
    return units;
}

RecordPair ordered(Row a, Row b)
{
    return {std::min(a, b), std::max(a, b)};
}

/// Links have their scores already, and only the other pairs are scored.
std::vector<Verdict> verdictsOf(const Matches& matches, std::span<const RecordPair> pairs)
{
    std::vector<Verdict> verdicts;
    std::vector<RecordPair> unlinked;
    for (const RecordPair pair : pairs) {
        const Link* link = matches.linkOf(pair);
        verdicts.push_back({link != nullptr, link != nullptr ? link->score : 0});
        if (link == nullptr) {
            unlinked.push_back(pair);
        }
    }
    if (!unlinked.empty()) {
        const std::vector<Verdict> judged = judgePairs(matches.plan->program, unlinked);
        auto next = judged.begin();
        std::ranges::for_each(verdicts, [&](Verdict& verdict) { verdict = verdict.holds ? verdict : *next++; });
    }
    return verdicts;
}

/// Clusters a group's units from the bottom up. Two parts are as alike as the mean of their pairs' bits, drawn a little
/// towards the best pair, since records that lack the same fields have no way to agree.
class Joining {
public:
    explicit Joining(std::size_t count)
        : m_count(count), m_bits(count * count), m_best(count * count), m_sizes(count, 1), m_partOf(count)
    {
        std::iota(m_partOf.begin(), m_partOf.end(), std::size_t{0});
    }

    void setBits(std::size_t a, std::size_t b, double bits) { set(a, b, bits, bits); }

    /// Returns the chance that every step is right.
    double run()
    {
        double chance = 1;
        for (std::size_t step = 1; step < m_count; ++step) {
            const auto [kept, taken] = closestParts();
            const double bits = bitsBetween(kept, taken);
            // Each unit of the smaller part has to belong with the larger.
            chance *= std::pow(scoreOfBits(bits) / 100, std::min(m_sizes[kept], m_sizes[taken]));
            if (bits >= 0) {
                std::ranges::replace(m_partOf, taken, kept);
            }
            join(kept, taken);
        }
        return chance;
    }

    /// After the steps that are more likely right than wrong.
    std::size_t partOf(std::size_t unit) const { return m_partOf[unit]; }

private:
    std::size_t at(std::size_t a, std::size_t b) const { return a * m_count + b; }

    void set(std::size_t a, std::size_t b, double mean, double best)
    {
        m_bits[at(a, b)] = m_bits[at(b, a)] = mean;
        m_best[at(a, b)] = m_best[at(b, a)] = best;
    }

    double bitsBetween(std::size_t a, std::size_t b) const
    {
        constexpr double shareOfBest = 0.25;
        return std::lerp(m_bits[at(a, b)], m_best[at(a, b)], shareOfBest);
    }

    std::pair<std::size_t, std::size_t> closestParts() const
    {
        std::optional<std::pair<std::size_t, std::size_t>> best;
        for (std::size_t a = 0; a < m_count; ++a) {
            for (std::size_t b = a + 1; m_sizes[a] > 0 && b < m_count; ++b) {
                if (m_sizes[b] > 0 && (!best || bitsBetween(a, b) > bitsBetween(best->first, best->second))) {
                    best = {a, b};
                }
            }
        }
        return best.value();
    }

    void join(std::size_t kept, std::size_t taken)
    {
        const double share = m_sizes[kept] / (m_sizes[kept] + m_sizes[taken]);
        for (std::size_t other = 0; other < m_count; ++other) {
            set(kept, other, std::lerp(m_bits[at(taken, other)], m_bits[at(kept, other)], share),
                std::max(m_best[at(taken, other)], m_best[at(kept, other)]));
        }
        m_sizes[kept] += std::exchange(m_sizes[taken], 0);
    }

    std::size_t m_count;
    std::vector<double> m_bits;
    std::vector<double> m_best;
    std::vector<double> m_sizes; ///< 0 for a part that has been joined to another.
    std::vector<std::size_t> m_partOf;
};

/// Of the units that were left out of the sample, each goes with the sampled one that it is most like.
std::vector<std::vector<Row>> partsOf(const Matches& matches, std::span<const Unit> units, const Joining& joining)
{
    std::map<std::size_t, std::vector<Row>> byPart;
    for (std::size_t unit = 0; unit < std::min(units.size(), mostUnits); ++unit) {
        std::ranges::copy(units[unit], std::back_inserter(byPart[joining.partOf(unit)]));
    }
    if (byPart.size() < 2) {
        return {};
    }
    std::vector<RecordPair> pairs(mostUnits);
    for (const Unit& unit : units.subspan(std::min(units.size(), mostUnits))) {
        std::ranges::transform(units.first(mostUnits), pairs.begin(),
                               [&](const Unit& sampled) { return ordered(sampled.front(), unit.front()); });
        const std::vector<Verdict> verdicts = verdictsOf(matches, pairs);
        const auto nearest = static_cast<std::size_t>(std::ranges::max_element(verdicts) - verdicts.begin());
        std::ranges::copy(unit, std::back_inserter(byPart[joining.partOf(nearest)]));
    }
    std::vector<std::vector<Row>> parts;
    for (auto& [part, records] : byPart) {
        std::ranges::sort(parts.emplace_back(std::move(records)));
    }
    std::ranges::stable_sort(parts, std::greater(), [](const auto& part) { return part.size(); });
    return parts;
}

} // namespace

bool Confidence::isDoubtful() const
{
    return hasMismatch || chance < sureChance;
}

Confidence confidenceOf(const RuleNode& rule, double score, bool holds)
{
    // Where scores are no chances, nothing says that a pair which came close is unlikely.
    const double bits = Scale(rule).bitsOf({holds, score});
    return {scoreOfBits(scoresChance(rule) ? bits : std::max(bits, -1.0)) / 100, !holds};
}

GroupAssessment assessGroup(const Matches& matches, std::span<const Row> records, const AreConfirmed& areConfirmed)
{
    const std::vector<Unit> units = records.size() == 2 ? std::vector<Unit>{{records.front()}, {records.back()}}
                                                        : unitsOf(matches.plan->twins(), records);
    if (units.size() == 1 && records.size() > 2) {
        return assessGroup(matches, records.first(2), areConfirmed);
    }
    const std::size_t count = std::min(units.size(), mostUnits);
    std::vector<RecordPair> pairs;
    for (std::size_t a = 0; a < count; ++a) {
        for (std::size_t b = a + 1; b < count; ++b) {
            pairs.push_back(ordered(units[a].front(), units[b].front()));
        }
    }
    const std::vector<Verdict> verdicts = verdictsOf(matches, pairs);

    const Scale scale(matches.plan->settings.rule);
    GroupAssessment result;
    Joining joining(count);
    std::optional<Verdict> worst;
    for (std::size_t a = 0, at = 0; a < count; ++a) {
        for (std::size_t b = a + 1; b < count; ++b, ++at) {
            const auto [first, second] = pairs[at];
            const bool isSettled = areConfirmed && areConfirmed(first, second);
            joining.setBits(a, b, isSettled ? mostBits : scale.bitsOf(verdicts[at]));
            if (!isSettled && (!worst || verdicts[at] < *worst)) {
                worst = verdicts[at];
                result.leastAlike = Link{first, second, worst->score};
            }
        }
    }
    result.confidence = {std::min(joining.run(), count < units.size() ? 0.9 : 1), worst && !worst->holds};
    if (result.confidence.hasMismatch && records.size() > 2) {
        result.parts = partsOf(matches, units, joining);
    }
    return result;
}

} // namespace onefold
