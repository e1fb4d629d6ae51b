#pragma once

#include "core/review/decided_grouping.h"
#include "core/review/review_item.h"

namespace onefold {

using ItemList = std::vector<const ReviewItem*>;

struct OtherCandidate {
    Link link;
    bool isTaken = false; ///< Another row is linked to it.
};

/// Everything there is to review in a run. Items stay valid for as long as the board, even once they are replaced.
class ReviewBoard {
public:
    struct Change {
        ItemList removed;
        ItemList added;
    };

    /// `nearMisses` are pairs worth a look that the rule did not match, best first.
    ReviewBoard(DecidedGrouping& grouping, std::vector<Link> nearMisses, Freshness freshness);

    /// These two regroup, and replace the items that may have changed. The first returns the run's result.
    MatchResult refreshAll(Progress& progress);
    Change refreshAround(std::span<const Row> touched, Progress& progress);
    /// In place of refreshAll(), if what that would return is at hand.
    void adoptAll(const MatchResult& result, Progress& progress);

    ItemList items() const;
    ItemList itemsWith(std::span<const Row> records) const;
    ReviewCounts counts() const;
    const DecidedGrouping& grouping() const { return m_grouping; }

    GroupAssessment assess(const ReviewItem& item) const;
    /// Of a pair of two tables: the best few other records that its first might be linked to.
    std::vector<OtherCandidate> otherCandidatesOf(const ReviewItem& item) const;

private:
    struct OfferedPair {
        Link link;
        bool isNearMiss;
    };

    void listAll(const MatchResult& result, Progress& progress);
    void offerPairs(const MatchResult& result);
    void offer(const Link& link, bool isNearMiss);
    void addItems(std::span<const Row> records, Progress& progress);
    void listRejected(std::span<const Row> records);
    void listPairs(std::span<const Row> records);
    void describe(ReviewItem& item) const;
    ReviewStatus statusOf(const ReviewItem& item) const;
    void count(const ReviewItem& item, bool isLive);

    DecidedGrouping& m_grouping;
    std::vector<Link> m_nearMisses;
    Freshness m_freshness;
    std::vector<OfferedPair> m_pairs;
    RowLists<std::uint32_t> m_pairsOfRecords;

    std::deque<ReviewItem> m_items;
    std::vector<bool> m_isLive;
    RowLists<std::uint32_t> m_itemsOfRecords;
    ReviewCounts m_counts;
};

} // namespace onefold
