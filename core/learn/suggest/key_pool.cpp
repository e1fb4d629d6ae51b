#include "core/learn/suggest/key_pool.h"

#include "core/base/hash.h"
#include "core/base/parallel.h"
#include "core/match/matcher.h"

namespace onefold {
namespace {

/// Keys of one, two or three of the signals' parts, with their pairs estimated from the sample.
class WholeKeys {
public:
    WholeKeys(const RuleDraft& draft, const RowSample& sample, Progress& progress)
        : m_sample(sample), m_budget(keyBudget(sample))
    {
        for (const Signal& signal : draft.signals) {
            std::ranges::transform(signal.keyParts, std::back_inserter(m_atoms),
                                   [](const KeyPart& part) { return MatchKey{{part}}; });
        }
        m_indexes = Matcher(Matcher::Use::Once).index(sample.tables, m_atoms, progress);
    }

    /// Those within the budget. With `alsoCostly`, also the parts that are not: they show how often strangers agree.
    std::vector<MatchKey> keys(bool alsoCostly) const
    {
        std::vector<Offer> offers;
        std::vector<Offer> costly;
        for (std::size_t atom = 0; atom < m_atoms.size(); ++atom) {
            const Offer offer = offerOf({atom});
            (offer.pairs <= m_budget ? offers : costly).push_back(offer);
        }
        if (alsoCostly) {
            std::ranges::stable_sort(costly, {}, &Offer::pairs);
            std::ranges::move(combinationsOf(costly), std::back_inserter(offers));
            offers.insert(offers.end(), costly.begin(), costly.end());
        }
        std::vector<MatchKey> keys;
        for (const Offer& offer : offers) {
            MatchKey key;
            std::ranges::transform(offer.atoms, std::back_inserter(key.parts),
                                   [&](std::size_t atom) { return m_atoms[atom].parts.front(); });
            if (std::ranges::count(keys, key) == 0) {
                keys.push_back(std::move(key));
            }
        }
        return keys;
    }

private:
    struct Offer {
        std::vector<std::size_t> atoms;
        double pairs = 0;
    };

    std::vector<Offer> combinationsOf(std::span<const Offer> costly) const
    {
        std::vector<Offer> offers;
        for (std::size_t second = 1; second < costly.size(); ++second) {
            for (std::size_t first = 0; first < second; ++first) {
                offers.push_back({{costly[first].atoms[0], costly[second].atoms[0]}});
            }
        }
        parallelFor(offers.size(),
                    [&](std::size_t index) { offers[index] = narrowed(offerOf(offers[index].atoms), costly); });
        std::erase_if(offers, [&](const Offer& offer) { return offer.pairs > m_budget; });
        return offers;
    }

    Offer offerOf(std::vector<std::size_t> atoms) const
    {
        const MatchTables& tables = m_sample.tables;
        const auto hashOf = [&](Row record) {
            std::uint64_t hash = 0;
            for (const std::size_t atom : atoms) {
                if (m_indexes[atom]->valuesOf(record).empty()) {
                    return std::uint64_t{0};
                }
                hash = combineHashes(hash, m_indexes[atom]->valuesOf(record).front());
            }
            return nonBlankHash(hash);
        };
        const Numbering blocks =
            numberDistinct(tables.recordCount(), hashOf, [&](Row a, Row b) { return hashOf(a) == hashOf(b); });
        std::vector<double> suspects(blocks.firstRows.size());
        double pairs = 0;
        for (Row record = 0; record < blocks.ids.size(); ++record) {
            if (const ValueId block = blocks.ids[record]; block != blankValue) {
                pairs += !tables.isLink() || tables.isCandidate(record) ? suspects[block] : 0;
                suspects[block] += tables.isCandidate(record) ? 0 : 1;
            }
        }
        std::ranges::sort(atoms);
        return {std::move(atoms), pairs / m_sample.shareOfPairs()};
    }

    /// Adds parts, the most selective first, for as long as the key is too costly and they help.
    Offer narrowed(Offer offer, std::span<const Offer> costly) const
    {
        for (const Offer& extra : costly) {
            if (offer.pairs > m_budget && std::ranges::count(offer.atoms, extra.atoms[0]) == 0) {
                std::vector<std::size_t> atoms = offer.atoms;
                atoms.push_back(extra.atoms[0]);
                const Offer narrower = offerOf(atoms);
                offer = narrower.pairs < offer.pairs / 2 ? narrower : offer;
            }
        }
        return offer;
    }

    const RowSample& m_sample;
    double m_budget;
    std::vector<MatchKey> m_atoms;
    std::vector<SharedKey> m_indexes;
};

} // namespace

double keyBudget(const RowSample& sample)
{
    const double records =
        static_cast<double>(sample.tables.suspects.rowCount()) / sample.shares[0] +
        (sample.tables.isLink() ? static_cast<double>(sample.tables.candidates->rowCount()) / sample.shares[1] : 0);
    return std::max(300'000.0, 4 * records);
}

std::vector<MatchKey> keyPool(const RuleDraft& draft, const RowSample& sample, Progress& progress)
{
    constexpr double fewPairs = 20'000;
    if (sample.pairCount() <= fewPairs) {
        return {};
    }
    const bool byText = isKnownByText(draft.subject);
    std::vector<MatchKey> keys = WholeKeys(draft, sample, progress).keys(!byText);
    // With so few fields, a slip in one leaves too little else to meet on.
    const auto keyed =
        std::ranges::count_if(draft.signals, [](const Signal& signal) { return !signal.keyParts.empty(); });
    if ((byText || keyed <= 3) && !draft.neighbourParts.empty()) {
        MatchKey& key = keys.emplace_back(MatchKey{draft.neighbourParts});
        for (KeyPart& part : key.parts) {
            part.pieces = KeyPart::Pieces::Neighbours;
            part.pieceCount = sample.shareOfPairs() < 1 ? 5 : 10;
        }
    }
    return keys;
}

} // namespace onefold
