#include "tests/lists/labelled_tables.h"

#include "core/match/cleaned_tables.h"
#include "core/match/matcher.h"
#include "core/workflow/files/input.h"

#include <numeric>
#include <set>

namespace onefold::test {
namespace {

/// Of members that are a group and whether they are in the second table.
double pairsAmong(const std::map<std::pair<int, int>, std::array<double, 2>>& groups, bool isLink)
{
    double pairs = 0;
    for (const auto& [group, sizes] : groups) {
        pairs += isLink ? sizes[0] * sizes[1] : sizes[0] * (sizes[0] - 1) / 2;
    }
    return pairs;
}

template <typename Item>
void shuffle(std::span<Item> items, Random& random)
{
    for (std::size_t left = items.size(); left > 1; --left) {
        std::swap(items[left - 1], items[random.below(left)]);
    }
}

} // namespace

MatchResult LabelledTables::run(const Job& job, const Constraints& decisions) const
{
    Progress progress;
    return Matcher(Matcher::Use::Once).match(cleanedTables(job, tables, progress), *job.match(), decisions, progress);
}

Accuracy LabelledTables::accuracyOf(const MatchResult& result) const
{
    std::map<std::pair<int, int>, std::array<double, 2>> found;
    auto right = found;
    auto truths = found;
    for (const Placement& line : result.lines) {
        if (line.collection != 0) {
            const std::size_t side = tables.isCandidate(line.record) ? 1 : 0;
            ++found[{line.collection, 0}][side];
            ++right[{line.collection, entities[line.record]}][side];
        }
    }
    for (Row record = 0; record < entities.size(); ++record) {
        ++truths[{entities[record], 0}][tables.isCandidate(record) ? 1 : 0];
    }
    return {pairsAmong(found, tables.isLink()), pairsAmong(truths, tables.isLink()),
            pairsAmong(right, tables.isLink())};
}

Accuracy LabelledTables::accuracy(const SuggestionOptions& options) const
{
    Progress progress;
    return accuracyOf(run(suggestJob(tables, {}, progress, options).job));
}

LabelledTables LabelledTables::with(std::span<const Row> records, std::size_t firstCount) const
{
    std::vector<Row> rows(records.size());
    std::ranges::transform(records, rows.begin(), [&](Row record) { return tables.rowOf(record); });
    LabelledTables part{{tables.suspects.gathered(std::span(rows).first(firstCount))}};
    if (tables.isLink() || firstCount < rows.size()) {
        part.tables.candidates = tables.candidateTable().gathered(std::span(rows).subspan(firstCount));
    }
    for (const Row record : records) {
        part.entities.push_back(entities[record]);
        if (!families.empty()) {
            part.families.push_back(families[record]);
        }
    }
    return part;
}

LabelledTables LabelledTables::inTwo() const
{
    std::array<std::vector<Row>, 2> sides;
    std::map<int, int> seen;
    for (Row record = 0; record < entities.size(); ++record) {
        if (const int copy = seen[entities[record]]++; copy < 2) {
            sides.at(static_cast<std::size_t>(copy + entities[record]) % 2).push_back(record);
        }
    }
    const std::size_t firstCount = sides[0].size();
    sides[0].insert(sides[0].end(), sides[1].begin(), sides[1].end());
    return with(sides[0], firstCount);
}

LabelledTables LabelledTables::shuffled(Random& random, std::vector<Row>& records) const
{
    records.resize(entities.size());
    std::iota(records.begin(), records.end(), 0);
    shuffle(std::span(records).first(tables.suspects.rowCount()), random);
    shuffle(std::span(records).subspan(tables.suspects.rowCount()), random);
    LabelledTables result = with(records, tables.suspects.rowCount());
    const auto shuffleColumns = [&](Table& table) {
        std::vector<std::size_t> order(table.columnCount());
        std::iota(order.begin(), order.end(), 0);
        shuffle(std::span(order), random);
        const Table before = std::exchange(table, {});
        std::ranges::for_each(order,
                              [&](std::size_t column) { table.addColumn(before.names()[column], before, column); });
    };
    shuffleColumns(result.tables.suspects);
    if (tables.isLink()) {
        shuffleColumns(*result.tables.candidates);
    }
    return result;
}

LabelledTables LabelledTables::withoutHeaders() const
{
    const auto renamed = [](const Table& table) {
        Table result;
        for (std::size_t column = 0; column < table.columnCount(); ++column) {
            result.addColumn("c" + std::to_string(column + 1), table, column);
        }
        return result;
    };
    return {{renamed(tables.suspects), tables.isLink() ? std::optional(renamed(*tables.candidates)) : std::nullopt},
            entities,
            families};
}

LabelledTables readLabelled(const std::filesystem::path& folder)
{
    Progress progress;
    const auto read = [&](const char* file) {
        return readInput({.location = (folder / file).string()}, progress).rows;
    };
    LabelledTables set{std::filesystem::exists(folder / "left.csv") ? MatchTables{read("left.csv"), read("right.csv")}
                                                                    : MatchTables{read("records.csv")}};
    const Table truth = read("truth.csv");
    const DistinctValues entities = distinctValues(truth.column(1));
    std::unordered_map<std::string_view, int> entityOfId;
    for (Row row = 0; row < truth.rowCount(); ++row) {
        entityOfId.emplace(truth.cell(row, 0), entities.ids[row]);
    }
    for (Row record = 0; record < set.tables.recordCount(); ++record) {
        const auto found = entityOfId.find(set.tables.tableOf(record).cell(set.tables.rowOf(record), 0));
        set.entities.push_back(found == entityOfId.end() ? -1 - static_cast<int>(record) : found->second);
    }
    return set;
}

} // namespace onefold::test
