#include "core/learn/truth.h"

#include "core/base/error.h"
#include "core/fields/fields.h"
#include "core/text/column_names.h"
#include "core/text/normalize.h"

#include <fmt/core.h>

#include <unordered_map>

namespace onefold {
namespace {

constexpr std::size_t mostListed = 1000;

/// Through the table's column that is named like the file's first, or else through its ids.
Column entitiesOf(const Table& table, const TruthSource& source)
{
    if (!source.file) {
        return table.column(requireColumn(table, source.column));
    }
    const std::string& name = source.file->names().front();
    const std::string own = findColumn(table, name) ? name : idColumnOf(table);
    const Column& ids = table.column(requireColumn(table, own.empty() ? name : own));
    std::unordered_map<std::string_view, Row> rows;
    for (Row row = 0; row < source.file->rowCount(); ++row) {
        rows.emplace(trimmed(source.file->cell(row, 0)), row);
    }
    rows.erase("");
    std::vector<Row> found;
    for (Row row = 0; row < ids.size(); ++row) {
        const auto place = rows.find(trimmed(ids[row]));
        found.push_back(place == rows.end() ? noRow : place->second);
    }
    if (std::ranges::count(found, noRow) == std::ssize(found)) {
        throw Error(fmt::format(R"(The truth file's first column holds none of the ids in "{}".)", own));
    }
    return source.file->column(requireColumn(*source.file, source.column)).gathered(found);
}

} // namespace

Truth::Truth(const MatchTables& tables, const TruthSource& source) : m_tables(tables)
{
    Column cells = entitiesOf(tables.suspects, source);
    if (tables.isLink()) {
        cells.append(entitiesOf(*tables.candidates, source));
    }
    m_entities = normalizedValues(cells);
}

double Truth::pairsAmong(std::span<const Row> records) const
{
    const auto all = static_cast<double>(records.size());
    const auto candidates =
        static_cast<double>(std::ranges::count_if(records, [&](Row record) { return m_tables.isCandidate(record); }));
    return m_tables.isLink() ? (all - candidates) * candidates : all * (all - 1) / 2;
}

void Truth::countFound(std::vector<Row>& records, Accuracy& accuracy) const
{
    const auto entity = [this](Row record) { return entityOf(record); };
    std::erase_if(records, [&](Row record) { return entityOf(record) == blankValue; });
    std::ranges::sort(records, {}, entity);
    accuracy.found += pairsAmong(records);
    for (std::span<const Row> rest = records; !rest.empty();) {
        const std::span<const Row> same = std::ranges::equal_range(rest, entityOf(rest.front()), {}, entity);
        accuracy.right += pairsAmong(same);
        rest = rest.subspan(same.size());
    }
}

void Truth::listIfWrong(RecordPair found, AccuracyReport& report) const
{
    if (knows(found) && !isSame(found) && report.wrong.size() < mostListed / 2) {
        report.wrong.push_back({found, false});
    }
}

void Truth::countTruths(const std::function<bool(RecordPair)>& isFound, AccuracyReport& report) const
{
    const RowGroups entities(m_entities.ids, m_entities.vocabulary.size());
    for (ValueId entity = 1; entity < entities.size(); ++entity) {
        const RecordPair pair{entities[entity].front(), entities[entity].back()};
        const double pairs = pairsAmong(entities[entity]);
        report.accuracy.truths += pairs;
        if (pairs > 0 && report.wrong.size() < mostListed && !isFound(pair)) {
            report.wrong.push_back({pair, true});
        }
    }
}

} // namespace onefold
