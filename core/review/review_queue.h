#pragma once

#include "core/review/review_board.h"

namespace onefold {

struct ReviewFilter {
    /// Waiting and Fresh hold only what needs a look; Sure holds the other groups that wait.
    enum class Show { Waiting, Fresh, Sure, NearMisses, Skipped, Confirmed, Rejected, Contradicted, All };

    Show show = Show::Waiting;
    std::size_t fewestRecords = 2;
    std::size_t mostRecords = noRow;
    int lowestScore = 0; ///< Scores are rounded half up, as they are shown.
    int highestScore = 100;
    std::string text; ///< One record must hold all its words, in any columns.

    bool operator==(const ReviewFilter&) const = default;
};

/// The items that pass a filter, and the place reached in them. A wrong merge is worse than a missed duplicate, so the
/// groups come first, from the least trusted, and then the near misses, from the likeliest. A decided item keeps its
/// place until the filter is applied again, so nothing shifts under the steward's hands.
class ReviewQueue {
public:
    ReviewQueue(const ReviewBoard& board, Table records);

    void setFilter(ReviewFilter filter);
    const ReviewFilter& filter() const { return m_filter; }
    void follow(const ReviewBoard::Change& change);

    /// The list is never changed, only replaced, so another thread may read it.
    const std::shared_ptr<const ItemList>& items() const { return m_items; }
    std::size_t position() const { return m_position; }
    /// Null if the queue is empty.
    const ReviewItem* current() const { return m_items->empty() ? nullptr : (*m_items)[m_position]; }

    /// Puts the item into the queue if it is not there.
    void goTo(const ReviewItem* item);
    /// To the next item that waits, or among skipped and decided ones simply to the next. False if there is none.
    bool moveOn();

private:
    bool passes(const ReviewItem& item) const;
    bool holdsText(Row record) const;

    const ReviewBoard& m_board;
    Table m_records;
    ReviewFilter m_filter;
    std::vector<std::string> m_words;
    std::shared_ptr<const ItemList> m_items = std::make_shared<ItemList>();
    std::size_t m_position = 0;
};

int roundedScore(const ReviewItem& item);

/// What may be confirmed unseen: the groups that wait, reach `score`, and hold no two records that do not match.
ItemList acceptable(const ItemList& queue, int score);

} // namespace onefold
