#include "core/match/group/grouping.h"

#include "core/match/group/grouper.h"

namespace onefold {
namespace {

/// Turns each line's `collection` from the index of its suspect's line into a number.
void numberCollections(std::span<Placement> lines)
{
    std::uint32_t count = 0;
    for (Placement& line : lines) {
        if (line.type == RecordType::Suspect) {
            line.collection = ++count;
        } else {
            line.collection = line.type == RecordType::Unique ? 0 : lines[line.collection].collection;
        }
    }
}

/// Each record's best link, wherever that leads.
struct BestLinks {
    Buffer<double> scores; ///< By first record.
    std::vector<bool> isExpress;
};

BestLinks bestLinksOf(const Matches& matches)
{
    const std::size_t count = matches.plan->tables.recordCount();
    BestLinks best{Buffer<double>(count, 0), std::vector<bool>(count)};
    for (const Link& link : matches.links->all()) {
        const bool isExpress = matches.plan->program.isExpress(link.pair());
        for (const Row record : {link.suspect, link.candidate}) {
            best.scores[record] = std::max(best.scores[record], link.score);
            if (isExpress) {
                best.isExpress[record] = true;
            }
        }
    }
    return best;
}

/// Whether each component is one collection as it stands, which is so of most.
std::vector<bool> findWholeComponents(const Matches& matches, const Components& components,
                                      const Obligations& obligations)
{
    std::vector<bool> isWhole(components.records.size(), true);
    if (matches.plan->settings.grouping != Grouping::Connected || !matches.plan->guards.never.empty()) {
        std::vector<std::uint64_t> pairCounts(isWhole.size());
        for (const Link& link : matches.links->all()) {
            pairCounts[components.ofRecord[link.suspect]] += matches.plan->twins().pairCount(link.pair());
        }
        for (std::size_t component = 1; component < isWhole.size(); ++component) {
            const std::uint64_t size = components.records[component].size();
            isWhole[component] = 2 * pairCounts[component] == size * (size - 1);
        }
    }
    for (Row record = 0; record < components.ofRecord.size() && !obligations.empty(); ++record) {
        if (components.ofRecord[record] != 0 && obligations.signatureOf(record) != 0) {
            isWhole[components.ofRecord[record]] = false;
        }
    }
    return isWhole;
}

/// The lines if each component were a collection.
Buffer<Placement> placeByComponent(const Twins& twins, const Components& components, const BestLinks& best)
{
    Buffer<Placement> lines(twins.recordCount());
    parallelRanges(lines.size(), 65536, [&](std::size_t begin, std::size_t end) {
        for (auto record = static_cast<Row>(begin); record < end; ++record) {
            const std::uint32_t component = components.ofRecord[record];
            const Row suspect = component == 0 ? record : components.records[component].front();
            if (record == suspect) {
                lines[record] = {record, record, 0, component == 0 ? RecordType::Unique : RecordType::Suspect};
            } else {
                const Row first = twins.firstOf(record);
                lines[record] = {record, suspect, best.scores[first], RecordType::Duplicate, best.isExpress[first]};
            }
        }
    });
    return lines;
}

} // namespace

Components connectedComponents(const Matches& matches, const Constraints& constraints)
{
    const Twins& twins = matches.plan->twins();
    DisjointSets sets(twins.recordCount());
    std::vector<bool> isLinked(twins.recordCount());
    const auto join = [&](Row a, Row b) {
        sets.join(a, b);
        isLinked[a] = true;
        isLinked[b] = true;
    };
    for (const Link& link : matches.links->all()) {
        join(link.suspect, link.candidate);
    }
    for (Row record = 0; record < twins.recordCount(); ++record) {
        if (const Row first = twins.firstOf(record); first != record && isLinked[first]) {
            join(first, record);
        }
    }
    for (const Constraints::Records& records : constraints.together) {
        for (const Row record : records) {
            join(records.front(), record);
        }
    }

    Components components{Buffer<std::uint32_t>(twins.recordCount(), 0)};
    std::uint32_t count = 0;
    for (Row record = 0; record < twins.recordCount(); ++record) {
        if (isLinked[record]) {
            const Row first = sets.find(record);
            components.ofRecord[record] = first == record ? ++count : components.ofRecord[first];
        }
    }
    components.records = RowGroups(components.ofRecord, count + 1);
    return components;
}

Buffer<Placement> groupAllRecords(const Matches& matches, const Constraints& constraints, Progress& progress)
{
    const Obligations obligations(*matches.plan, constraints);
    Components components;
    BestLinks best;
    parallelFor(2, [&](std::size_t task) {
        if (task == 0) {
            components = connectedComponents(matches, constraints);
        } else {
            best = bestLinksOf(matches);
        }
    });
    const std::vector<bool> isWhole = findWholeComponents(matches, components, obligations);
    progress.begin("Grouping", isWhole.size());
    Buffer<Placement> lines = placeByComponent(matches.plan->twins(), components, best);
    parallelRanges(isWhole.size(), 1024, [&](std::size_t begin, std::size_t end) {
        Grouper grouper(matches, obligations, progress);
        for (std::size_t component = begin; component < end; ++component) {
            if (isWhole[component]) {
                continue;
            }
            const std::span<const Row> records = components.records[component];
            for (const Placement& line : grouper.group(records)) {
                lines[line.record] = line;
                lines[line.record].collection = records[line.collection];
            }
        }
        progress.advance(end - begin);
    });
    numberCollections(lines);
    return lines;
}

Buffer<Placement> groupRecords(const Matches& matches, const Constraints& constraints, std::span<const Row> records,
                               Progress& progress)
{
    const Obligations obligations(*matches.plan, constraints);
    Grouper grouper(matches, obligations, progress);
    const std::span<const Placement> grouped = grouper.group(records);
    Buffer<Placement> lines(grouped.begin(), grouped.end());
    numberCollections(lines);
    return lines;
}

} // namespace onefold
