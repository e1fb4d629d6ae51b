#include "core/review/decided_grouping.h"

#include "core/match/group/obligations.h"
#include "core/review/regrouping.h"

namespace onefold {

DecidedGrouping::DecidedGrouping(Matches matches, const FactBook& book, CollectionNumbers numbers)
    : m_matches(std::move(matches)), m_book(book), m_linked(m_matches), m_numbers(std::move(numbers))
{
}

MatchResult DecidedGrouping::regroupAll(Progress& progress)
{
    MatchResult result = formCollections(m_matches, resolveAll(m_book).constraints, progress);
    adoptAll(result);
    return result;
}

void DecidedGrouping::adoptAll(const MatchResult& result)
{
    const std::size_t count = result.tables().recordCount();
    m_collections = RecordSets(count);
    m_companies = RecordSets(count);
    m_isContradicted.assign(count, false);
    adopt(resolveAll(m_book));
    adopt(result.lines);
}

std::vector<Row> DecidedGrouping::regroupAround(std::span<const Row> touched, Progress& progress)
{
    Regrouping part;
    if (m_matches.plan->tables.isLink()) {
        part.records = closedOver(m_book, touched);
        part.resolution = resolve(m_book, part.records);
    } else {
        part = regroupingAround(m_matches, m_linked, m_book, std::bind_front(&DecidedGrouping::collectionOf, this),
                                touched, progress);
    }
    std::vector<Row> records = m_book.present(std::move(part.records));
    for (const Row record : records) {
        m_collections.remove(record);
        m_companies.remove(record);
        m_isContradicted[record] = false;
    }
    adopt(part.resolution);
    adopt(part.lines);
    return records;
}

void DecidedGrouping::adopt(const Resolution& resolution)
{
    for (const Constraints::Records& company : resolution.constraints.together) {
        m_companies.add(company);
    }
    for (const Contradiction& contradiction : resolution.contradictions) {
        for (const Row record : m_book.present({contradiction.record, contradiction.other})) {
            m_isContradicted[record] = true;
        }
    }
}

void DecidedGrouping::adopt(std::span<const Placement> lines)
{
    m_isRenumbered = m_numbers.assign(lines, *m_matches.plan) || m_isRenumbered;
    if (!m_matches.plan->tables.isLink()) {
        m_collections.add(lines);
    }
}

std::span<const Row> DecidedGrouping::fellowsOf(const Row& record) const
{
    return m_collections.has(record) ? collectionOf(record)
           : hasCompany(record)      ? m_companies.of(record)
                                     : std::span(&record, 1);
}

bool DecidedGrouping::areConfirmed(std::span<const Row> records) const
{
    return std::ranges::all_of(records, [&](Row record) { return m_companies.areTogether(record, records.front()); });
}

bool DecidedGrouping::areKeptApart(const Row& a, const Row& b) const
{
    const auto sidesOf = [this](const Row& record) {
        Sides sides;
        for (const Row fellow : fellowsOf(record)) {
            m_book.forEachMention(fellow, [&](const FactBook::Mention& mention) {
                if (m_book[mention.fact].kind == Fact::Kind::Different) {
                    sides.emplace(mention.fact, mention.side);
                }
            });
        }
        return sides;
    };
    // The smaller usually has no decisions, which spares reading those of the larger.
    const bool isSmaller = fellowsOf(a).size() <= fellowsOf(b).size();
    const Sides ours = sidesOf(isSmaller ? a : b);
    return !ours.empty() && areOpposed(ours, sidesOf(isSmaller ? b : a));
}

} // namespace onefold
