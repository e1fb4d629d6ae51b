#include "core/review/labels.h"

#include "core/base/error.h"
#include "core/base/names.h"
#include "core/match/links.h"
#include "core/text/column_names.h"
#include "core/text/normalize.h"

#include <fmt/core.h>

namespace onefold {
namespace {

constexpr std::size_t mostProblems = 20;

IdLookup lookupOf(const SharedColumn& ids)
{
    return IdLookup(std::make_shared<const Column>(
        Column::generate(ids->size(), [&](Row row, std::string& text) { text = trimmed((*ids)[row]); })));
}

Row rowOfId(const IdLookup& lookup, std::string_view id)
{
    const Row row = isBlank(id) ? noRow : lookup.find(trimmed(id));
    if (row == noRow) {
        throw Error(fmt::format("No record has the id \"{}\".", id));
    }
    if (lookup.isRepeated(row)) {
        throw Error(fmt::format("Several records have the id \"{}\". Name a column whose values differ.", id));
    }
    return row;
}

/// Of two tables, only a suspect and a candidate make a label.
void addPair(Row a, Row b, bool isSame, const MatchTables& tables, std::vector<LabelledPair>& labels)
{
    if (!tables.isLink() || tables.isCandidate(a) != tables.isCandidate(b)) {
        labels.push_back({{std::min(a, b), std::max(a, b)}, isSame});
    }
}

void addPairs(std::span<const Row> some, std::span<const Row> others, bool isSame, const MatchTables& tables,
              std::vector<LabelledPair>& labels)
{
    refuseTooManyLinks(labels.size() + std::uint64_t{some.size()} * others.size());
    for (const Row a : some) {
        for (const Row b : others) {
            addPair(a, b, isSame, tables, labels);
        }
    }
}

std::vector<LabelledPair> labelsOf(const Constraints& constraints, const MatchTables& tables)
{
    std::vector<LabelledPair> labels;
    for (const std::span<const Row> same : constraints.together) {
        const auto suspects = std::ranges::count_if(same, [&](Row record) { return !tables.isCandidate(record); });
        const auto lefts = static_cast<std::size_t>(tables.isLink() ? suspects : 1);
        addPairs(same.first(lefts), same.subspan(lefts), true, tables, labels);
    }
    for (const Constraints::Separation& sides : constraints.apart) {
        std::vector<Row> earlier;
        for (const std::vector<Row>& side : sides) {
            addPairs(earlier, side, false, tables, labels);
            earlier.insert(earlier.end(), side.begin(), side.end());
        }
    }
    std::ranges::sort(labels, {}, &LabelledPair::pair);
    labels.erase(std::ranges::unique(labels, {}, &LabelledPair::pair).begin(), labels.end());
    return labels;
}

} // namespace

std::vector<LabelledPair> readLabels(const Table& labels, RecordNames& names, std::string_view idColumn,
                                     Progress& progress)
{
    if (!findColumn(labels, "left") || !findColumn(labels, "right") || !findColumn(labels, "match")) {
        throw Error("A labels file needs the columns left, right and match.");
    }
    const auto column = [&](std::string_view name) -> const Column& {
        return labels.column(*findColumn(labels, name));
    };
    const Column& lefts = column("left");
    const Column& rights = column("right");
    const Column& answers = column("match");
    const MatchTables& tables = names.tables();
    const IdLookup suspects = lookupOf(names.visibleIds(0, idColumn));
    const auto candidates = tables.isLink() ? std::optional(lookupOf(names.visibleIds(1, idColumn))) : std::nullopt;

    std::vector<LabelledPair> read;
    std::vector<Problem> problems;
    for (std::size_t row = 0; row < labels.rowCount() && problems.size() < mostProblems; ++row) {
        if (isBlank(answers[row])) {
            continue;
        }
        try {
            const Row left = rowOfId(suspects, lefts[row]);
            const Row right = tables.firstCandidate() + rowOfId(candidates ? *candidates : suspects, rights[row]);
            read.push_back({{left, right}, answerOf(answers[row])});
            if (left == right && !read.back().isSame) {
                throw Error("A record cannot differ from itself.");
            }
        } catch (const Error& error) {
            problems.push_back({fmt::format("Labels, row {}", row + 1), error.what()});
        }
    }
    throwIfAny(std::move(problems));
    if (read.size() < labels.rowCount()) {
        progress.notice(fmt::format("Left out {} with no answer.", counted(labels.rowCount() - read.size(), "label")));
    }
    return read;
}

bool answerOf(std::string_view cell)
{
    constexpr std::array yes{"yes", "y", "true", "1", "same", "match"};
    constexpr std::array no{"no", "n", "false", "0", "different", "distinct"};
    const std::string answer = normalized(cell);
    if (std::ranges::count(yes, answer) + std::ranges::count(no, answer) == 0) {
        throw Error(fmt::format("\"{}\" is neither yes nor no.", cell));
    }
    return std::ranges::count(yes, answer) > 0;
}

Claims<Row> claimsOf(std::span<const LabelledPair> labels)
{
    Claims<Row> claims;
    for (const auto& [pair, isSame] : labels) {
        if (isSame) {
            claims.same.push_back({pair.suspect, pair.candidate});
        } else {
            claims.different.push_back({{pair.suspect}, {pair.candidate}});
        }
    }
    return claims;
}

Table labelsTable(const Constraints& constraints, RecordNames& names, std::string_view idColumn)
{
    const std::vector<LabelledPair> labels = labelsOf(constraints, names.tables());
    const Column ids = visibleIdsOfRecords(names, idColumn);
    Table table;
    const auto add = [&](std::string name, auto cellOf) {
        table.addColumn(std::move(name), Column::generate(labels.size(), [&](Row row, std::string& text) {
                            text = cellOf(labels[row]);
                        }));
    };
    add(labelColumns[0], [&](const LabelledPair& label) { return ids[label.pair.suspect]; });
    add(labelColumns[1], [&](const LabelledPair& label) { return ids[label.pair.candidate]; });
    add(labelColumns[2], [](const LabelledPair& label) { return label.isSame ? "yes" : "no"; });
    return table;
}

} // namespace onefold
