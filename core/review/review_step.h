#pragma once

#include "core/review/review_item.h"
#include "core/rules/decision.h"

namespace onefold {

/// What the steward asks for an item.
struct ReviewStep {
    DecisionAction action = DecisionAction::Confirm;
    std::vector<Row> marked;      ///< To take out, split off or move; the master; the source of a picked value.
    std::uint32_t collection = 0; ///< To merge with or move to.
    std::size_t column = 0;
    std::string text; ///< A typed value, or a note.
    /// To split into, in place of `marked`. They are parted, but none is confirmed.
    std::vector<std::vector<Row>> parts;
    Row partner = noRow; ///< To link to in place of the present one; for a Move with no collection.
};

/// What the step says about the records. `other` holds those of its collection. Throws an Error if it makes no sense.
Claims<Row> claimsOf(const ReviewStep& step, const ReviewItem& item, std::span<const Row> other);

} // namespace onefold
