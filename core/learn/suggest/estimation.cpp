#include "core/learn/suggest/estimation.h"

#include "core/base/parallel.h"
#include "core/learn/suggest/link_mode.h"

#include <cmath>
#include <numbers>

namespace onefold {
namespace {

/// How many pairs the starting shares of matches and relatives are worth.
constexpr double startingPairs = 100;
/// How many sightings a starting rate is worth: that of a grade among strangers, or of matches among rows.
constexpr double startingSightings = 2;
/// A table alone cannot say which of its kinds of pair are the matches: free to move, the shares would as soon call
/// spouses the same and neighbours related. So they stay within these factors of what is known.
constexpr std::array<double, 2> mostRise{16, 4};
constexpr double mostFall = 4;
/// The pairs of one record count as no more than this, so that one crowd of copies does not speak for the table.
constexpr double mostPairsOfRecord = 20;

using Role = Signal::Role;

/// A table cannot tell many moves from many branches, or many slips from many sons or monthly invoices. To merge is the
/// worse mistake.
bool partsKin(Subject subject, const Signal& signal, std::size_t grade)
{
    return subject == Subject::Transaction || signal.role == Role::Site || signal.topic == "middle name" ||
           signal.topic == "second family name" || signal.grades[grade].label == "a generation apart";
}

class Estimator {
public:
    Estimator(const RuleDraft& draft, const RowSample& sample, const Observations& observed,
              const StartingWeights& start)
        : m_draft(draft), m_sample(sample), m_observed(observed),
          m_pairs(observed.pairs().first(observed.firstLabelled())), m_chances(m_pairs.size())
    {
        for (const Signal& signal : draft.signals) {
            m_start.push_back(start.of(draft.subject, signal));
        }
        const MatchTables& tables = sample.tables;
        const double rows =
            std::max(1.0, std::min(static_cast<double>(tables.suspects.rowCount()) * sample.shares[1],
                                   static_cast<double>(tables.candidateTable().rowCount()) * sample.shares[0]));
        m_expected = {rows * start.pairsPerRow(draft.subject, Same), rows * start.pairsPerRow(draft.subject, Related),
                      std::max(1.0, sample.pairCount())};
        m_model.shares = m_start;
        weigh(m_expected, 0.5);
    }

    Model run(std::optional<LinkMode> linkMode, Progress& progress)
    {
        const bool isLink = m_sample.tables.isLink();
        constexpr int rounds = 12;
        for (int round = 0; round < rounds; ++round) {
            progress.throwIfCancelled();
            if (isLink && (round == 0 ? isByText() : round == rounds - 1)) {
                m_model.linkMode =
                    linkMode ? *linkMode : likeliestLinkMode(m_sample, m_observed, allBits(), isByText());
            }
            expect();
            maximise();
        }
        if (isByText() && m_model.linkMode != LinkMode::AllPartners) {
            m_model.weights.front().priorBits += bitsOfBestPartner();
        }
        return std::move(m_model);
    }

private:
    bool isByText() const { return isKnownByText(m_draft.subject); }

    /// What speaks for a row's best candidate beyond the pair itself.
    double bitsOfBestPartner() const
    {
        // Partners under quite another name go uncounted, and are the more, the more are seen.
        const double unseen = 2.5 * m_matchedShare;
        if (m_model.linkMode != LinkMode::OneToOne) {
            return unseen;
        }
        // One that no other row wants is the likelier to be this row's, the fewer are left over.
        const auto [fewer, more] =
            std::minmax({m_sample.tables.suspects.rowCount(), m_sample.tables.candidates->rowCount()});
        const double taken = m_matchedShare * static_cast<double>(fewer + 1) / static_cast<double>(more + 1);
        return unseen + bitsOfMatchedShare(taken) - std::log2(taken);
    }

    std::vector<double> allBits() const
    {
        std::vector<double> bits(m_pairs.size());
        for (std::size_t pair = 0; pair < bits.size(); ++pair) {
            bits[pair] = m_model.bitsOf(m_observed, pair);
        }
        return bits;
    }

    void expect()
    {
        parallelRanges(m_pairs.size(), 8192, [&](std::size_t begin, std::size_t end) {
            for (std::size_t pair = begin; pair < end; ++pair) {
                ByRelation odds{1, 0, 0};
                for (const Weights& weights : m_model.weights) {
                    odds[weights.against] = std::exp2(-weights.bitsOf(m_observed, pair));
                }
                const double sum = odds[Same] + odds[Related] + odds[Unrelated];
                m_chances[pair] = {odds[Same] / sum, odds[Related] / sum, odds[Unrelated] / sum};
            }
        });
        if (!isByText()) {
            return;
        }
        const std::vector<double> amongRivals = chancesAmongRivals(m_sample, m_observed, allBits(), m_model.linkMode);
        for (std::size_t pair = 0; pair < m_pairs.size(); ++pair) {
            m_chances[pair] = {amongRivals[pair], (1 - amongRivals[pair]) * lookalikeWeight(m_pairs[pair].nameBits), 0};
        }
        discountNames(amongRivals);
    }

    /// Where the other fields bear out fewer pairs than the names promise, names are shared here, as in a list of
    /// shops.
    void discountNames(std::span<const double> chances)
    {
        std::vector<double> bits(m_pairs.size());
        std::ranges::transform(m_pairs, bits.begin(), [&](const Observations::Pair& pair) {
            return pair.nameBits + m_model.weights.front().priorBits;
        });
        const std::vector<double> byName = chancesAmongRivals(m_sample, m_observed, bits, m_model.linkMode);
        // A step of Newton's method, from the belief that names are worth what they usually are.
        double slope = -m_nameDiscount / startingSightings;
        double curve = 1 / startingSightings;
        for (std::size_t pair = 0; pair < m_pairs.size(); ++pair) {
            slope += byName[pair] - chances[pair];
            curve += byName[pair] * (1 - byName[pair]) * std::numbers::ln2;
        }
        // No more than the other fields can give back, or rows that agree in everything would seem to be two.
        double agreeing = 0;
        for (const std::vector<double>& ofSignal : m_model.weights.front().bits) {
            agreeing += std::max(0.0, std::ranges::max(ofSignal));
        }
        m_nameDiscount = std::clamp(m_nameDiscount + std::clamp(slope / curve, -2.0, 2.0), 0.0, agreeing);
    }

    void maximise()
    {
        std::vector<double> pairsOfRecord(m_sample.tables.recordCount());
        std::vector<double> matchesOfRecord(pairsOfRecord.size());
        for (std::size_t pair = 0; pair < m_pairs.size(); ++pair) {
            for (const Row record : {m_pairs[pair].records.suspect, m_pairs[pair].records.candidate}) {
                pairsOfRecord[record] += m_pairs[pair].weight * (m_chances[pair][Same] + m_chances[pair][Related]);
                matchesOfRecord[record] = m_model.linkMode == LinkMode::AllPartners
                                              ? std::max(matchesOfRecord[record], m_chances[pair][Same])
                                              : std::min(1.0, matchesOfRecord[record] + m_chances[pair][Same]);
            }
        }
        std::vector<GradeShares> counts;
        for (const Signal& signal : m_draft.signals) {
            counts.emplace_back(signal.grades.size());
        }
        ByRelation totals{};
        for (std::size_t pair = 0; pair < m_pairs.size(); ++pair) {
            const auto [first, second] = m_pairs[pair].records;
            const double weight = m_pairs[pair].weight;
            const double damped =
                weight * mostPairsOfRecord / std::max({mostPairsOfRecord, pairsOfRecord[first], pairsOfRecord[second]});
            const ByRelation seen{damped * m_chances[pair][Same], damped * m_chances[pair][Related],
                                  weight * m_chances[pair][Unrelated]};
            const auto count = [&](ByRelation& sums) { std::ranges::transform(sums, seen, sums.begin(), std::plus()); };
            count(totals);
            const std::span<const std::uint8_t> grades = m_observed.gradesOf(pair);
            for (std::size_t signal = 0; signal < grades.size(); ++signal) {
                if (grades[signal] != Observations::blank) {
                    count(counts[signal][grades[signal]]);
                }
            }
        }
        // Colleagues at one address, or shops of one name, may far outnumber the relatives that are expected.
        const double surplus = isByText() ? std::exp2(m_nameDiscount) : totals[Related] / m_expected[Related];
        for (std::size_t signal = 0; signal < counts.size(); ++signal) {
            const bool isShared = m_draft.signals[signal].role != Role::Detail;
            moveShares(signal, counts[signal], {mostFall, mostFall * (isShared ? std::max(1.0, surplus) : 1)});
        }
        m_model.matchCount = totals[Same];
        for (const Relation relation : {Same, Related}) {
            totals[relation] = (totals[relation] + startingSightings) / (1 + startingSightings / m_expected[relation]);
        }
        totals[Unrelated] = m_expected[Unrelated];
        weigh(totals, matchedShare(matchesOfRecord));
    }

    double matchedShare(std::span<const double> matchesOfRecord) const
    {
        double matched = 0;
        bool watchesSecond = false;
        for (Row record = 0; record < matchesOfRecord.size(); ++record) {
            if (m_observed.isWatched(record)) {
                matched += matchesOfRecord[record];
                watchesSecond = m_sample.tables.isCandidate(record);
            }
        }
        // Only the partners that were drawn too can be seen.
        const double rows = static_cast<double>(m_observed.watchedCount()) * m_sample.shares[watchesSecond ? 0 : 1];
        return std::min(1.0, (matched + startingSightings) / (rows + 2 * startingSightings));
    }

    void moveShares(std::size_t index, const GradeShares& counts, std::array<double, 2> falls)
    {
        const Signal& signal = m_draft.signals[index];
        for (std::size_t grade = 0; grade < counts.size(); ++grade) {
            ByRelation total{};
            for (std::size_t other = 0; other < counts.size(); ++other) {
                if (signal.grades[other].basis == signal.grades[grade].basis) {
                    std::ranges::transform(total, counts[other], total.begin(), std::plus());
                }
            }
            const ByRelation& start = m_start[index][grade];
            ByRelation& share = m_model.shares[index][grade];
            for (const Relation relation : {Same, Related}) {
                // A relative of one's own name and a copy with other details look alike, so the table cannot count
                // them.
                if (relation == Same || signal.role == Role::Ordinary || signal.role == Role::Site ||
                    signal.role == Role::Detail) {
                    const double seen =
                        (counts[grade][relation] + startingPairs * start[relation]) / (total[relation] + startingPairs);
                    const bool mayRise = relation != Same || 2 * start[Same] >= start[Related] ||
                                         !partsKin(m_draft.subject, signal, grade);
                    share[relation] = std::clamp(seen, start[relation] / falls.at(relation),
                                                 start[relation] * (mayRise ? mostRise[relation] : 1));
                }
            }
            share[Unrelated] = (counts[grade][Unrelated] + startingSightings) /
                               (total[Unrelated] + startingSightings / start[Unrelated]);
        }
    }

    void weigh(const ByRelation& totals, double matchedShare)
    {
        m_model.weights.clear();
        m_matchedShare = matchedShare;
        for (const Relation other : isByText() ? std::vector{Related} : std::vector{Unrelated, Related}) {
            Weights& weights = m_model.weights.emplace_back(
                Weights{other, isByText() ? bitsOfMatchedShare(matchedShare) - m_nameDiscount
                                          : std::log2(totals[Same] / totals[other])});
            for (std::size_t signal = 0; signal < m_start.size(); ++signal) {
                std::vector<double>& bits = weights.bits.emplace_back();
                for (const ByRelation& share : m_model.shares[signal]) {
                    const double evidence = std::log2(share[Same] / share[other]);
                    // Relatives seldom live apart either, yet another address must not speak for a match.
                    const Role role = m_draft.signals[signal].role;
                    const bool isAgainst = role == Role::OnlyAgainst || role == Role::Variant ||
                                           (!isByText() && share[Same] < share[Unrelated]);
                    bits.push_back(isAgainst ? std::min(evidence, 0.0) : evidence);
                    // A grade that the table hardly shows would else seem to prove more than full agreement.
                    if (!isByText()) {
                        bits.back() = std::min(bits.back(), std::max(0.0, bits.front()));
                    }
                }
            }
        }
    }

    const RuleDraft& m_draft;
    const RowSample& m_sample;
    const Observations& m_observed;
    std::span<const Observations::Pair> m_pairs;
    std::vector<GradeShares> m_start;
    ByRelation m_expected{};
    std::vector<ByRelation> m_chances;
    double m_matchedShare = 0;
    double m_nameDiscount = 0;
    Model m_model;
};

} // namespace

double Weights::bitsOf(const Observations& observed, std::size_t pair) const
{
    const Observations::Pair& reading = observed.pairs()[pair];
    double sum = priorBits + reading.nameBits + (against == Unrelated ? reading.rarity : 0);
    const std::span<const std::uint8_t> grades = observed.gradesOf(pair);
    for (std::size_t signal = 0; signal < grades.size(); ++signal) {
        sum += grades[signal] == Observations::blank ? 0 : bits[signal][grades[signal]];
    }
    return sum;
}

double Model::bitsOf(const Observations& observed, std::size_t pair) const
{
    double least = std::numeric_limits<double>::infinity();
    for (const Weights& each : weights) {
        least = std::min(least, each.bitsOf(observed, pair));
    }
    return least;
}

Model estimate(const RuleDraft& draft, const RowSample& sample, const Observations& observed,
               const StartingWeights& start, std::optional<LinkMode> linkMode, Progress& progress)
{
    return Estimator(draft, sample, observed, start).run(linkMode, progress);
}

double bitsOfMatchedShare(double share)
{
    // Odds, but finite where every row has a partner: the best candidate may still not be it.
    constexpr double mostFound = 0.85;
    return std::log2(share / (1 - mostFound * share));
}

double lookalikeWeight(double nameBits)
{
    constexpr double withinReach = 3;
    return scoreOfBits(nameBits + withinReach) / 100;
}

} // namespace onefold
