#include "core/review/review_step.h"

#include "core/base/error.h"

namespace onefold {
namespace {

std::vector<Row> joined(std::span<const Row> first, std::span<const Row> second)
{
    std::vector<Row> all(first.begin(), first.end());
    all.insert(all.end(), second.begin(), second.end());
    return all;
}

std::vector<std::vector<Row>> eachAlone(std::span<const Row> records)
{
    std::vector<std::vector<Row>> sides;
    for (const Row record : records) {
        sides.push_back({record});
    }
    return sides;
}

Claims<Row> partingClaims(const ReviewStep& step, const std::vector<Row>& marked, const std::vector<Row>& rest,
                          std::span<const Row> other)
{
    if (marked.empty() || rest.empty()) {
        throw Error("Select the records that should leave the group, but not all of them.");
    }
    Claims<Row> claims{.different = {{marked, rest}}};
    if (step.action == DecisionAction::Move) {
        claims.same = {joined(other, marked)};
    } else if (step.action == DecisionAction::Split && marked.size() > 1) {
        claims.same = {marked};
    }
    return claims;
}

} // namespace

Claims<Row> claimsOf(const ReviewStep& step, const ReviewItem& item, std::span<const Row> other)
{
    using enum DecisionAction;
    std::vector<Row> marked = step.marked;
    std::ranges::sort(marked);
    std::vector<Row> rest;
    std::ranges::set_difference(item.records, marked, std::back_inserter(rest));
    if (std::ranges::any_of(other, [&](Row record) { return std::ranges::binary_search(item.records, record); })) {
        throw Error("That is this group itself. Give the number of another one.");
    }
    if (step.action == Split && !step.parts.empty()) {
        if (step.parts.size() < 2) {
            throw Error("That does not split the group: all its records are on one side.");
        }
        // The last side is the one that stays in view.
        return {.different = {{step.parts.rbegin(), step.parts.rend()}}};
    }
    if (step.action == Move && step.partner != noRow) {
        const Row suspect = item.records.front();
        return {.same = {{suspect, step.partner}}, .different = {{{item.records.back()}, {suspect}}}};
    }
    switch (step.action) {
    case Confirm:
        return {.same = {item.records}};
    case Reject:
        return {.different = {eachAlone(item.records)}};
    case Merge:
        return {.same = {joined(other, item.records)}};
    case TakeOut:
    case Split:
    case Move:
        return partingClaims(step, marked, rest, other);
    case ChooseMaster:
    case PickValue:
        if (marked.size() != 1) {
            throw Error("Select one record.");
        }
        return {.about = step.action == PickValue ? joined(marked, rest) : marked};
    default:
        return {.about = item.records};
    }
}

} // namespace onefold
