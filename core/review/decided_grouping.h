#pragma once

#include "core/match/group/grouping.h"
#include "core/review/collection_numbers.h"
#include "core/review/record_sets.h"
#include "core/review/regrouping_area.h"
#include "core/review/resolution.h"

namespace onefold {

/// The collections of a run under the decisions of a book, kept up to date one decision at a time. The engine forms
/// them, so they are always those of a fresh run.
class DecidedGrouping {
public:
    DecidedGrouping(Matches matches, const FactBook& book, CollectionNumbers numbers);

    const Matches& matches() const { return m_matches; }
    const FactBook& book() const { return m_book; }
    const CollectionNumbers& numbers() const { return m_numbers; }

    MatchResult regroupAll(Progress& progress);
    /// Takes what regroupAll() would return.
    void adoptAll(const MatchResult& result);
    /// Follows a change in the decisions about `touched`. Returns all the records that it can have affected, sorted.
    /// Of two tables, only what is known about each record is brought up to date.
    std::vector<Row> regroupAround(std::span<const Row> touched, Progress& progress);

    /// The sorted records of its collection in one table, or none. Spans last until the next regrouping.
    std::span<const Row> collectionOf(Row record) const { return m_collections.of(record); }
    bool shareCollection(Row a, Row b) const { return m_collections.areTogether(a, b); }
    /// Its collection in one table; the records decided to be the same as it in two. At least the record itself.
    std::span<const Row> fellowsOf(const Row& record) const;

    /// Whether decisions say that all are the same.
    bool areConfirmed(std::span<const Row> records) const;
    bool hasCompany(Row record) const { return m_companies.has(record); }
    bool isContradicted(Row record) const { return m_isContradicted[record]; }
    /// Whether a decision keeps the fellows of one from those of the other.
    bool areKeptApart(const Row& a, const Row& b) const;

    /// The next regroupAll() starts from these.
    void setNumbers(CollectionNumbers numbers) { m_numbers = std::move(numbers); }
    /// Whether a number has changed since the last call.
    bool takeRenumbering() { return std::exchange(m_isRenumbered, false); }

private:
    void adopt(const Resolution& resolution);
    void adopt(std::span<const Placement> lines);

    Matches m_matches;
    const FactBook& m_book;
    LinkedRecords m_linked;
    CollectionNumbers m_numbers;
    RecordSets m_collections;
    RecordSets m_companies;
    std::vector<bool> m_isContradicted;
    bool m_isRenumbered = false;
};

} // namespace onefold
