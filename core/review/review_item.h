#pragma once

#include "core/review/confidence.h"

namespace onefold {

enum class ReviewStatus {
    Open,
    Changed, ///< Confirmed once, but a newer version of the table has added or changed one of its records.
    Skipped,
    Confirmed,
    Rejected,
};

/// One thing to decide: a collection of one table, a linked pair of two, or a pair that nearly matches.
/// It never changes; a decision puts another in its place.
struct ReviewItem {
    std::vector<Row> records; ///< Sorted.
    /// The weakest of the links that hold it together.
    Link weakest{};
    Confidence confidence;
    double score = 0;         ///< Its confidence in percent if the rule's scores are chances, else its weakest link's.
    std::uint32_t number = 0; ///< Its collection number, or the one it had before it was rejected; or 0.
    ReviewStatus status = ReviewStatus::Open;
    bool isNearMiss = false;
    bool isFresh = false; ///< It has a record that the table's last reviewed version did not.
    bool isContradicted = false;

    bool isWaiting() const { return status == ReviewStatus::Open || status == ReviewStatus::Changed; }
    /// Whether it waits, and the rule alone cannot be trusted with it.
    bool needsLook() const
    {
        constexpr double fairChance = 0.2;
        return isWaiting() && (status == ReviewStatus::Changed || isContradicted ||
                               (isNearMiss ? confidence.chance >= fairChance : confidence.isDoubtful()));
    }
    bool isSure() const { return isWaiting() && !isNearMiss && !needsLook(); }
};

struct ReviewCounts {
    std::array<std::size_t, 5> byStatus{};
    std::size_t toReview = 0; ///< Those that need a look.
    std::size_t fresh = 0;    ///< Of those.
    std::size_t sure = 0;
    /// The verdicts that stand. They can outnumber the decided items, since confirming a near miss joins items.
    std::size_t verdicts = 0;

    std::size_t of(ReviewStatus status) const { return byStatus[static_cast<std::size_t>(status)]; }
};

/// What a newer version of the table has brought.
struct Freshness {
    std::vector<bool> isFresh;     ///< By record; empty if no earlier version was reviewed.
    std::int64_t lastDecision = 0; ///< Decisions up to this one were made before it came.
};

} // namespace onefold
