#include "core/review/regrouping.h"

#include "core/base/parallel.h"
#include "core/match/group/grouping.h"

namespace onefold {
namespace {

/// The records that `lines` put among other fellows than they had.
std::vector<Row> movedIn(std::span<const Placement> lines, const RegroupingArea::CollectionOf& collectionOf)
{
    std::vector<Row> records;
    std::vector<std::vector<Row>> collections;
    for (const Placement& line : lines) {
        if (line.collection != 0) {
            collections.resize(std::max<std::size_t>(collections.size(), line.collection));
            collections[line.collection - 1].push_back(line.record);
        } else if (!collectionOf(line.record).empty()) {
            records.push_back(line.record);
        }
    }
    for (const std::vector<Row>& collection : collections) {
        if (!std::ranges::equal(collectionOf(collection.front()), collection)) {
            records.insert(records.end(), collection.begin(), collection.end());
        }
    }
    return records;
}

} // namespace

Regrouping regroupingAround(const Matches& matches, const LinkedRecords& linked, const FactBook& book,
                            const RegroupingArea::CollectionOf& collectionOf, std::span<const Row> touched,
                            Progress& progress)
{
    Regrouping result{closedOver(book, touched)};
    RegroupingArea area(*matches.plan, linked, book, collectionOf);
    for (bool hasGrown = area.unsettle(result.records); hasGrown;
         hasGrown = area.unsettle(movedIn(result.lines, collectionOf))) {
        result.records = area.records();
        result.resolution = resolve(book, result.records);
        result.lines = groupRecords(matches, result.resolution.constraints, book.present(result.records), progress);
    }
    return result;
}

std::optional<MatchResult> afterDecisions(const MatchResult& earlier, const FactBook& book, std::int64_t position,
                                          Progress& progress)
{
    std::vector<Row> touched;
    for (const BookEntry& entry : book.entries()) {
        if (entry.decision.number > position) {
            const BookEntry* reversed = book.findEntry(entry.decision.target);
            std::ranges::copy(recordsOf(reversed != nullptr ? reversed->claims : entry.claims),
                              std::back_inserter(touched));
        }
    }
    if (earlier.tables().isLink() || touched.size() > mostRecordsFollowed) {
        return std::nullopt;
    }
    if (touched.empty()) {
        return earlier;
    }
    std::optional<LinkedRecords> linked;
    RowGroups collections;
    parallelFor(2, [&](std::size_t task) {
        if (task == 0) {
            linked.emplace(earlier.matches);
        } else {
            collections = earlier.collections();
        }
    });
    const auto collectionOf = [&](Row record) {
        const std::uint32_t collection = earlier.lines[record].collection;
        return collection == 0 ? std::span<const Row>() : collections[collection];
    };
    return withLines(earlier,
                     regroupingAround(earlier.matches, linked.value(), book, collectionOf, touched, progress).lines);
}

MatchResult withLines(MatchResult result, std::span<const Placement> lines)
{
    const auto highest = static_cast<std::uint32_t>(result.collectionCount);
    for (Placement line : lines) {
        line.collection += line.collection == 0 ? 0 : highest;
        result.lines[line.record] = line;
    }
    Buffer<std::uint32_t> numbers(highest + lines.size() + 1, 0);
    result.collectionCount = 0;
    result.duplicateCount = 0;
    for (Placement& line : result.lines) {
        if (line.type == RecordType::Suspect) {
            numbers[line.collection] = static_cast<std::uint32_t>(++result.collectionCount);
        }
        result.duplicateCount += line.type == RecordType::Duplicate ? 1 : 0;
        line.collection = numbers[line.collection];
    }
    return result;
}

} // namespace onefold
