#pragma once

#include "core/match/matches.h"
#include "core/review/fact_book.h"

#include <unordered_set>

namespace onefold {

/// The links of one table, to be followed in either direction.
class LinkedRecords {
public:
    explicit LinkedRecords(const Matches& matches);

    /// Calls `visit` with each first record (see Twins) that is linked to the first record `first`.
    template <typename Visit>
    void forEach(Row first, Visit visit) const
    {
        for (const Link& link : m_links->from(first)) {
            visit(link.candidate);
        }
        for (const Row index : m_incoming[first]) {
            visit(m_links->all()[index].suspect);
        }
    }

private:
    std::shared_ptr<const Links> m_links;
    RowGroups m_incoming; ///< By candidate: indexes of links.
};

/// The records to regroup after a decision, which are far fewer than those that chains of links reach.
///
/// A collection with the same records as before, none of them kept apart from any other, has grown by the same steps
/// as before, and so has refused the same neighbours. The area can therefore end with it. Any other collection is
/// *unsettled*, and all its neighbours belong to the area.
class RegroupingArea {
public:
    /// A record's collection so far; empty for none.
    using CollectionOf = std::function<std::span<const Row>(Row)>;

    RegroupingArea(const Plan& plan, const LinkedRecords& linked, const FactBook& book, CollectionOf collectionOf);

    /// Takes the collections of these records as unsettled. Returns whether the area grew.
    bool unsettle(std::vector<Row> records);

    /// Sorted, and closedOver the book.
    std::vector<Row> records() const;

private:
    void include(Row record);
    void includeNeighbours(Row record);
    bool isKeptApart(Row record) const;

    const Plan& m_plan;
    const LinkedRecords& m_linked;
    const FactBook& m_book;
    CollectionOf m_collectionOf;
    std::vector<Row> m_pending;
    std::unordered_set<Row> m_records;
    std::unordered_set<Row> m_unsettled;
    std::unordered_set<Row> m_followed; ///< This and the next hold first records, so that twins cost nothing more.
    std::unordered_set<Row> m_reached;
};

} // namespace onefold
