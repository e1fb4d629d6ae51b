#include "core/learn/suggest/near_copies.h"

#include "core/base/hash.h"
#include "core/compare/spelling/edit_distance.h"
#include "core/compare/value_lists.h"
#include "core/match/group/disjoint_sets.h"

#include <unordered_map>

namespace onefold {
namespace {

constexpr std::size_t fewestCopies = 750;
constexpr std::size_t copiesKept = 5;

/// Whether at most one character in eight differs.
bool areNearCopies(const Table& table, Row a, Row b)
{
    constexpr std::size_t longestCell = 200;
    const auto cell = [&](Row row, std::size_t column) { return table.cell(row, column); };
    std::size_t length = 0;
    for (std::size_t column = 0; column < table.columnCount(); ++column) {
        length += std::min(cell(a, column).size(), longestCell);
    }
    std::size_t edits = 0;
    for (std::size_t column = 0; column < table.columnCount() && edits <= length / 8; ++column) {
        if (cell(a, column) != cell(b, column)) {
            const bool isLong = std::max(cell(a, column).size(), cell(b, column).size()) > longestCell;
            edits += isLong ? longestCell : editDistance(cell(a, column), cell(b, column));
        }
    }
    return length > 0 && edits <= length / 8;
}

/// One of each set of near copies that shows among the first rows. Only rows whose cells begin alike are compared,
/// each with the last such.
std::vector<Row> muchCopied(const Table& table, std::span<const Row> rows)
{
    const std::size_t count = std::min<std::size_t>(rows.size(), 3000);
    DisjointSets sets(count);
    std::unordered_map<std::uint64_t, Row> lastWith;
    for (Row at = 0; at < count; ++at) {
        for (std::size_t column = 0; column < table.columnCount(); ++column) {
            const std::string_view start = table.cell(rows[at], column).substr(0, 6);
            Row& last = lastWith.try_emplace(combineHashes(column, hashText(start)), at).first->second;
            if (!start.empty() && sets.find(last) != sets.find(at) && areNearCopies(table, rows[last], rows[at])) {
                sets.join(last, at);
            }
            last = at;
        }
    }
    std::vector<std::size_t> sizes(count);
    for (Row at = 0; at < count; ++at) {
        ++sizes[sets.find(at)];
    }
    constexpr std::size_t mostSets = 20;
    const std::size_t least = std::max<std::size_t>(4, fewestCopies * count / table.rowCount() / 2);
    std::vector<Row> models;
    for (Row at = 0; at < count && models.size() < mostSets; ++at) {
        if (sizes[at] >= least) {
            models.push_back(rows[at]);
        }
    }
    return models;
}

} // namespace

void thinNearCopies(const Table& table, std::span<const Row> wanted, std::vector<Row>& rows)
{
    if (table.rowCount() < fewestCopies) {
        return;
    }
    const std::size_t least = fewestCopies * rows.size() / table.rowCount();
    for (const Row model : muchCopied(table, rows)) {
        const auto isCopy =
            perValue(rows.size(), [&](Row at) { return areNearCopies(table, model, rows[at]) ? 1 : 0; });
        std::vector<Row> kept;
        std::size_t copies = 0;
        for (std::size_t at = 0; at < rows.size(); ++at) {
            if (isCopy[at] == 0 || ++copies <= copiesKept || std::ranges::count(wanted, rows[at]) > 0) {
                kept.push_back(rows[at]);
            }
        }
        if (copies >= least) {
            rows = std::move(kept);
        }
    }
}

} // namespace onefold
