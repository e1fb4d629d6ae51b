#include "core/review/regrouping_area.h"

#include "core/review/resolution.h"

namespace onefold {

LinkedRecords::LinkedRecords(const Matches& matches) : m_links(matches.links)
{
    Buffer<Row> candidates(m_links->all().size());
    std::ranges::transform(m_links->all(), candidates.begin(), &Link::candidate);
    m_incoming = RowGroups(candidates, matches.plan->tables.recordCount());
}

RegroupingArea::RegroupingArea(const Plan& plan, const LinkedRecords& linked, const FactBook& book,
                               CollectionOf collectionOf)
    : m_plan(plan), m_linked(linked), m_book(book), m_collectionOf(std::move(collectionOf))
{
}

bool RegroupingArea::unsettle(std::vector<Row> records)
{
    const std::size_t sizeBefore = m_records.size();
    m_pending = std::move(records);
    while (!m_pending.empty()) {
        const Row record = m_pending.back();
        m_pending.pop_back();
        include(record);
        if (m_book.isPresent(record) && !m_unsettled.contains(record)) {
            includeNeighbours(record);
            for (const Row fellow : m_collectionOf(record)) {
                includeNeighbours(fellow);
            }
        }
    }
    return m_records.size() > sizeBefore;
}

std::vector<Row> RegroupingArea::records() const
{
    std::vector<Row> sorted(m_records.begin(), m_records.end());
    std::ranges::sort(sorted);
    return sorted;
}

void RegroupingArea::include(Row record)
{
    if (m_records.contains(record)) {
        return;
    }
    for (const Row member : closedOver(m_book, {&record, 1}, m_collectionOf)) {
        m_records.insert(member);
        if (isKeptApart(member)) {
            m_pending.push_back(member);
        }
    }
}

void RegroupingArea::includeNeighbours(Row record)
{
    m_unsettled.insert(record);
    const Twins& twins = m_plan.twins();
    if (m_followed.insert(twins.firstOf(record)).second) {
        m_linked.forEach(twins.firstOf(record), [&](Row neighbour) {
            if (m_reached.insert(neighbour).second) {
                std::ranges::for_each(twins[neighbour], [this](Row twin) { include(twin); });
            }
        });
    }
}

bool RegroupingArea::isKeptApart(Row record) const
{
    // A source that is free of duplicates keeps its records apart from one another, and so does a guard.
    bool isApart = m_plan.sources != nullptr || !m_plan.guards.never.empty();
    m_book.forEachMention(record, [&](const FactBook::Mention& mention) {
        isApart = isApart || m_book[mention.fact].kind == Fact::Kind::Different;
    });
    return isApart;
}

} // namespace onefold
