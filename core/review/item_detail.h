#pragma once

#include "core/review/record_layout.h"
#include "core/review/review_board.h"
#include "core/review/survivors.h"

namespace onefold {

/// A decision without its claims.
struct DecisionStamp {
    std::int64_t number = 0;
    DecisionAction action = DecisionAction::Confirm;
    std::string who;
    std::string time;
    std::string text;
};

DecisionStamp stampOf(const Decision& decision);

/// All that is shown of one item.
struct ItemDetail {
    struct Overruling {
        DecisionStamp earlier;
        DecisionStamp later;
    };

    const ReviewItem* item = nullptr;
    SurvivingRecord survivor;
    std::vector<Agreement> agreements; ///< By field of the layout.
    GroupAssessment assessment;
    std::vector<OtherCandidate> otherCandidates;
    std::vector<DecisionStamp> notes;
    std::vector<Overruling> contradictions;
};

ItemDetail detailOf(const ReviewItem& item, const ReviewBoard& board, const Survivors& survivors,
                    const RecordLayout& layout);

} // namespace onefold
