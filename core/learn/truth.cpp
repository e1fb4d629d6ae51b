#include "core/learn/truth.h"

#include "core/text/column_names.h"
#include "core/text/normalize.h"

namespace onefold {
namespace {

constexpr std::size_t mostListed = 1000;

} // namespace

Truth::Truth(const MatchTables& tables, const std::string& column) : m_tables(tables)
{
    Column cells = tables.suspects.column(requireColumn(tables.suspects, column));
    if (tables.isLink()) {
        cells.append(tables.candidates->column(requireColumn(*tables.candidates, column)));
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
