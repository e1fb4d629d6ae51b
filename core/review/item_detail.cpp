#include "core/review/item_detail.h"

namespace onefold {
namespace {

std::vector<ItemDetail::Overruling> contradictionsOf(const ReviewItem& item, const FactBook& book)
{
    std::vector<ItemDetail::Overruling> found;
    const auto isMember = [&](Row record) { return std::ranges::binary_search(item.records, record); };
    for (const Contradiction& one : resolve(book, closedOver(book, item.records)).contradictions) {
        const ItemDetail::Overruling overruling{stampOf(book[one.earlier].decision()),
                                                stampOf(book[one.later].decision())};
        const bool isRepeat = !found.empty() && found.back().earlier.number == overruling.earlier.number &&
                              found.back().later.number == overruling.later.number;
        if (!isRepeat && (isMember(one.record) || isMember(one.other))) {
            found.push_back(overruling);
        }
    }
    return found;
}

} // namespace

DecisionStamp stampOf(const Decision& decision)
{
    return {decision.number, decision.action, decision.who, decision.time, decision.text};
}

ItemDetail detailOf(const ReviewItem& item, const ReviewBoard& board, const Survivors& survivors,
                    const RecordLayout& layout)
{
    const FactBook& book = board.grouping().book();
    ItemDetail detail{&item, survivors.of(item.records)};
    detail.agreements = layout.agreementsOf(item.records);
    detail.assessment = board.assess(item);
    detail.otherCandidates = board.otherCandidatesOf(item);
    for (const FactId id : book.factsAbout(item.records)) {
        if (book[id].decision().action == DecisionAction::Note) {
            detail.notes.push_back(stampOf(book[id].decision()));
        }
    }
    if (item.isContradicted) {
        detail.contradictions = contradictionsOf(item, book);
    }
    return detail;
}

} // namespace onefold
