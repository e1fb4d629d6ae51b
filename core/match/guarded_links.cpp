#include "core/match/guarded_links.h"

#include "core/base/error.h"
#include "core/base/names.h"
#include "core/match/group/tie_order.h"
#include "core/rules/guard_text.h"
#include "core/text/column_names.h"

#include <fmt/core.h>

namespace onefold {
namespace {

/// So many different records with one value mean that it identifies nothing.
void refuseCommonValue(const Plan& plan, const Guard& guard, std::span<const Row> records)
{
    constexpr std::size_t mostRecords = 5000;
    if (records.size() > mostRecords) {
        const Table& table = plan.tables.suspects;
        throw Error(fmt::format(R"("{}" would join {} that hold "{}"; the limit is {}. If that value stands for )"
                                "nothing, treat it as blank.",
                                describe(guard), counted(records.size(), "different record"),
                                table.cell(records.front(), requireColumn(table, guard.columns.front().column)),
                                counted(mostRecords, "record")));
    }
}

void addIfAllowed(const Plan& plan, RecordPair pair, Buffer<Link>& links)
{
    if (plan.twins().pairCount(pair) > 0 && plan.guards.forbidding(pair) == nullptr) {
        links.push_back({pair.suspect, pair.candidate, 100});
    }
}

/// `records` are the sorted first records that agree under the guard.
void linkAll(const Plan& plan, const Guard& guard, std::span<const Row> records, Buffer<Link>& links)
{
    const auto candidates = std::ranges::lower_bound(records, plan.tables.firstCandidate());
    const std::span<const Row> suspects = plan.tables.isLink() ? std::span(records.begin(), candidates) : records;
    if (suspects.empty() || candidates == records.end()) {
        return;
    }
    refuseCommonValue(plan, guard, records);
    for (const Row suspect : suspects) {
        for (const Row candidate : std::span(std::lower_bound(candidates, records.end(), suspect), records.end())) {
            addIfAllowed(plan, {suspect, candidate}, links);
        }
    }
    refuseTooManyLinks(links.size());
}

/// Links the members of crowds among `records` to one of them, which then stands for all.
std::vector<Row> withoutCrowds(const Plan& plan, std::span<const Row> records, Buffer<Link>& links)
{
    std::vector<Row> rest;
    std::vector<Row> crowded;
    std::ranges::partition_copy(records, std::back_inserter(rest), std::back_inserter(crowded),
                                [&](Row record) { return (*plan.blocking.crowds)[record] == 0; });
    if (crowded.empty()) {
        return rest;
    }
    sortByTieRank(plan, crowded);
    for (const Row member : crowded) {
        for (const RecordPair pair : {plan.twins().standIn({crowded.front(), member}), RecordPair{member, member}}) {
            addIfAllowed(plan, pair, links);
        }
    }
    rest.insert(std::ranges::lower_bound(rest, crowded.front()), crowded.front());
    return rest;
}

void addDemanded(const Plan& plan, const PreparedGuard& guard, Buffer<Link>& links)
{
    GuardIds ids = *guard.ids;
    ValueId last = blankValue;
    for (Row record = 0; record < ids.size(); ++record) {
        ids[record] = plan.twins().firstOf(record) == record ? ids[record] : blankValue;
        last = std::max(last, ids[record]);
    }
    const RowGroups agreeing(ids, last + 1);
    for (ValueId id = blankValue + 1; id <= last; ++id) {
        if (plan.blocking.crowds == nullptr) {
            linkAll(plan, guard.guard, agreeing[id], links);
        } else {
            linkAll(plan, guard.guard, withoutCrowds(plan, agreeing[id], links), links);
        }
    }
}

} // namespace

std::shared_ptr<const Links> guardedLinks(const Plan& plan, std::shared_ptr<const Links> links)
{
    const auto isAllowed = [&](const Link& link) { return plan.guards.forbidding(link.pair()) == nullptr; };
    if (plan.guards.always.empty()) {
        return plan.guards.never.empty() ? links : std::make_shared<const Links>(links->filtered(isAllowed));
    }
    Buffer<Link> all;
    std::ranges::copy_if(links->all(), std::back_inserter(all), isAllowed);
    for (const PreparedGuard& guard : plan.guards.always) {
        addDemanded(plan, guard, all);
    }
    return std::make_shared<const Links>(std::span(&all, 1), plan.tables.recordCount());
}

} // namespace onefold
