#include "core/review/hand_choices.h"

namespace onefold {
namespace {

using enum DecisionAction;
using Origin = SurvivingValue::Origin;

/// A value stays with most of the records it was chosen for, and never outlasts the taking out of its source.
bool isValueFor(const BookEntry& entry, std::span<const Row> collection, const FactBook& book)
{
    const DecisionAction action = entry.decision.action;
    if (action != PickValue && action != TypeValue && action != ClearValue) {
        return false;
    }
    std::vector<Row> members(collection.begin(), collection.end());
    std::ranges::sort(members);
    const auto isMember = [&](Row record) { return std::ranges::binary_search(members, record); };
    const std::vector<Row>& about = entry.claims.about;
    if (action == PickValue && book.isPresent(about.front()) && !isMember(about.front())) {
        return false;
    }
    return 2 * std::ranges::count_if(about, isMember) > std::ssize(book.present(about));
}

} // namespace

Row chosenMaster(const FactBook& book, std::span<const Row> collection)
{
    for (const FactId id : book.factsAbout(collection)) {
        if (book[id].decision().action == ChooseMaster) {
            return book[id].entry->claims.about.front();
        }
    }
    return noRow;
}

std::map<std::string, SurvivingValue> chosenValues(const FactBook& book, std::span<const Row> collection)
{
    std::map<std::string, SurvivingValue> latest;
    for (const FactId id : book.factsAbout(collection)) {
        const auto& [decision, claims, isUndone] = *book[id].entry;
        if (isValueFor(*book[id].entry, collection, book)) {
            SurvivingValue value{decision.text, decision.action == TypeValue ? Origin::Typed : Origin::Rule};
            if (decision.action == PickValue) {
                value.origin = Origin::Picked;
                value.source = book.isPresent(claims.about.front()) ? claims.about.front() : noRow;
            }
            latest.try_emplace(decision.column, std::move(value));
        }
    }
    std::erase_if(latest, [](const auto& choice) { return choice.second.origin == Origin::Rule; });
    return latest;
}

} // namespace onefold
