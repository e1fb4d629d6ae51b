#include "core/match/group/partner_choice.h"

#include "core/match/group/tie_order.h"

namespace onefold {
namespace {

/// A link as the side that chooses sees it.
struct Offer {
    float rank; ///< The lowest is the best.
    Row chooser;
    Row offered;

    auto operator<=>(const Offer&) const = default;
};

class PartnerChoice {
public:
    PartnerChoice(const Matches& matches, const Obligations& obligations)
        : m_matches(matches), m_plan(*matches.plan), m_obligations(obligations),
          m_candidatesChoose(m_plan.settings.linkMode == LinkMode::BestForSecond),
          m_mayBeOpposed(!obligations.empty() || (m_candidatesChoose && !m_plan.guards.never.empty())),
          m_isTaken(m_plan.tables.recordCount())
    {
        for (Row record = 0; record < m_isTaken.size() && !obligations.empty(); ++record) {
            const std::span<const Row> company = obligations.membersOfCompany(record);
            m_isTaken[record] = !company.empty() && m_plan.takesOnePartner(record) &&
                                m_plan.tables.isCandidate(company.front()) != m_plan.tables.isCandidate(company.back());
        }
    }

    std::vector<Link> run(Progress& progress) &&
    {
        const std::vector<Offer> offers = sortedOffers();
        for (std::span<const Offer> rest = offers; !rest.empty();) {
            progress.throwIfCancelled();
            const std::span<const Offer> equals = std::ranges::equal_range(rest, rest.front().rank, {}, &Offer::rank);
            for (const Row chooser : freeChoosersOf(equals)) {
                choose(chooser, std::ranges::equal_range(equals, m_plan.twins().firstOf(chooser), {}, &Offer::chooser));
            }
            rest = rest.subspan(equals.size());
        }
        std::ranges::sort(m_chosen, {}, &Link::pair);
        return std::move(m_chosen);
    }

private:
    /// Some twins in the order in which they are taken, and how many of them are known to be gone.
    struct Queue {
        std::vector<Row> records;
        std::size_t taken = 0;
    };

    std::vector<Offer> sortedOffers() const
    {
        std::vector<Offer> offers;
        for (const Link& link : m_matches.links->all()) {
            offers.push_back({-m_plan.strengthOf(link), link.suspect, link.candidate});
            if (m_candidatesChoose) {
                std::swap(offers.back().chooser, offers.back().offered);
            }
        }
        std::ranges::sort(offers);
        return offers;
    }

    void sortForTies(std::span<Row> records) const
    {
        // The manual promises that plain one-to-one gives a tie to the earlier row.
        if (m_plan.settings.linkMode == LinkMode::OneToOne && !m_plan.settings.weighRivals) {
            std::ranges::sort(records);
        } else {
            sortByTieRank(m_plan, records);
        }
    }

    std::vector<Row> freeChoosersOf(std::span<const Offer> offers) const
    {
        std::vector<Row> choosers;
        Row last = noRow;
        for (const Offer& offer : offers) {
            if (std::exchange(last, offer.chooser) != offer.chooser) {
                std::ranges::copy_if(m_plan.twins()[offer.chooser], std::back_inserter(choosers),
                                     [&](Row record) { return !m_isTaken[record]; });
            }
        }
        sortForTies(choosers);
        return choosers;
    }

    RecordPair pairOf(Row chooser, Row offered) const
    {
        return m_candidatesChoose ? RecordPair{offered, chooser} : RecordPair{chooser, offered};
    }

    Commitments& commitmentsOfCollection(Row suspect)
    {
        const auto [entry, isNew] = m_collections.try_emplace(suspect);
        if (isNew) {
            entry->second = m_obligations.commitmentsOfCompany(suspect);
        }
        return entry->second;
    }

    /// The first of a set of twins that `chooser` may take; `noRow` if there is none.
    Row firstFree(Row chooser, Row first)
    {
        const auto isFree = [&](Row offered) {
            const auto [suspect, candidate] = pairOf(chooser, offered);
            return !m_isTaken[offered] && (!m_mayBeOpposed || commitmentsOfCollection(suspect).admits(
                                                                  m_obligations.commitmentsOfCompany(candidate)));
        };
        const std::span<const Row> twins = m_plan.twins()[first];
        if (twins.size() == 1) {
            return isFree(first) ? first : noRow;
        }
        Queue& queue = m_queues[first];
        if (queue.records.empty()) {
            queue.records.assign(twins.begin(), twins.end());
            sortForTies(queue.records);
        }
        while (queue.taken < twins.size() && m_isTaken[queue.records[queue.taken]]) {
            ++queue.taken;
        }
        const std::span<const Row> rest = std::span(queue.records).subspan(queue.taken);
        const auto found = std::ranges::find_if(rest, isFree);
        return found == rest.end() ? noRow : *found;
    }

    void choose(Row chooser, std::span<const Offer> offers)
    {
        m_free.clear();
        for (const Offer& offer : offers) {
            if (const Row offered = firstFree(chooser, offer.offered); offered != noRow) {
                m_free.push_back(offered);
            }
        }
        if (m_free.empty()) {
            return;
        }
        sortForTies(m_free);
        const RecordPair pair = pairOf(chooser, m_free.front());
        m_chosen.push_back({pair.suspect, pair.candidate, m_matches.linkOf(pair)->score});
        for (const Row record : {pair.suspect, pair.candidate}) {
            m_isTaken[record] = m_plan.takesOnePartner(record);
        }
        if (m_mayBeOpposed) {
            commitmentsOfCollection(pair.suspect).merge(m_obligations.commitmentsOfCompany(pair.candidate));
        }
    }

    const Matches& m_matches;
    const Plan& m_plan;
    const Obligations& m_obligations;
    const bool m_candidatesChoose;
    const bool m_mayBeOpposed;
    std::vector<bool> m_isTaken;
    std::unordered_map<Row, Queue> m_queues;            ///< By first record.
    std::unordered_map<Row, Commitments> m_collections; ///< By suspect.
    std::vector<Row> m_free;
    std::vector<Link> m_chosen;
};

} // namespace

std::vector<Link> choosePartners(const Matches& matches, const Obligations& obligations, Progress& progress)
{
    return PartnerChoice(matches, obligations).run(progress);
}

} // namespace onefold
