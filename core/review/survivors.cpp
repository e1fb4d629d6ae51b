#include "core/review/survivors.h"

#include "core/consolidate/check.h"
#include "core/text/column_names.h"

#include <numeric>

namespace onefold {
namespace {

Table everyRecord(const MatchTables& tables)
{
    std::vector<Row> records(tables.isLink() ? tables.recordCount() : 0);
    std::iota(records.begin(), records.end(), Row{0});
    return tables.isLink() ? tables.gathered(records) : tables.suspects;
}

/// The match columns and the records' own, with a row for each record.
Table withMatchColumns(MatchResult result, const MatchTables& shown, Progress& progress)
{
    Buffer<Placement> lines(result.tables().recordCount());
    for (Row record = 0; record < lines.size(); ++record) {
        lines[record] = {.record = record};
    }
    for (const Placement& line : result.lines) {
        lines[line.record] = line;
    }
    result.lines = std::move(lines);
    return resultTable(result, shown, progress);
}

} // namespace

ConsolidationSettings suggestedIfBare(ConsolidationSettings settings)
{
    if (settings.mode == ConsolidationMode::BestOfBreed && settings.conditions.empty() &&
        settings.survivorship.choices.empty()) {
        settings.survivorship.suggests = true;
    }
    return settings;
}

Survivors::Survivors(const MatchResult& result, MatchTables shown, RecordNames& names, std::vector<Row> seniority,
                     ConsolidationSettings settings, const FactBook& book, Progress& progress)
    : m_book(book), m_shown(std::move(shown)),
      m_ids(m_shown.isLink() ? std::make_shared<const Column>(visibleIdsOfRecords(names)) : names.visibleIds(0)),
      m_precedence(names, std::move(seniority))
{
    const Table records = everyRecord(m_shown);
    settings = suggestedIfBare(std::move(settings));
    Table input = records;
    if (!checkConsolidation(settings, input).empty()) {
        input = withMatchColumns(result, m_shown, progress);
        m_matchColumnCount = input.columnCount() - records.columnCount();
        m_problems = checkConsolidation(settings, input);
    }
    const Table& all =
        m_consolidator.emplace(input, m_problems.empty() ? settings : ConsolidationSettings(), progress).table();
    for (std::size_t column = m_matchColumnCount; column < all.columnCount(); ++column) {
        m_table.addColumn(all.names()[column], all, column);
    }
}

void Survivors::follow(const MatchResult& result, Progress& progress)
{
    m_consolidator = Consolidator(withMatchColumns(result, m_shown, progress), m_consolidator->settings(), progress);
}

SurvivingRecord Survivors::of(std::span<const Row> collection) const
{
    const RecordGroup group = m_precedence.ordered(collection, m_book);
    SurvivingRecord survivor{.isMasterChosen = chosenMaster(m_book, collection) != noRow};
    std::ranges::transform(group.rows, std::back_inserter(survivor.records),
                           [&](Row place) { return collection[place]; });
    const auto master = survivor.records.begin() + m_consolidator->masterOf(survivor.records, group.hasMaster);
    std::rotate(survivor.records.begin(), master, master + 1);
    const std::map<std::string, SurvivingValue> chosen = chosenValues(m_book, collection);
    std::vector<HandPicks::Value> picks;
    for (const auto& [name, value] : chosen) {
        if (findColumn(m_table, name)) {
            picks.push_back({survivor.records.front(), name, value.text});
        }
    }
    TracedGroup traced = m_consolidator->traced(survivor.records, {0}, picks);
    for (const DroppedValue& dropped : traced.dropped) {
        if (dropped.loss == Loss::NoPlace && dropped.column >= m_matchColumnCount) {
            survivor.lost.emplace_back(dropped.row, dropped.column - m_matchColumnCount);
        }
    }
    for (TracedValue& value : std::span(traced.records.front()).subspan(m_matchColumnCount)) {
        survivor.reasons.push_back(value.reason);
        const auto origin = value.action || value.source != survivor.records.front() ? SurvivingValue::Origin::Rule
                                                                                     : SurvivingValue::Origin::Master;
        survivor.values.push_back({std::move(value.text), origin, value.source});
    }
    for (auto [name, value] : chosen) {
        if (const std::optional<std::size_t> column = findColumn(m_table, name)) {
            value.isStale = value.origin == SurvivingValue::Origin::Picked &&
                            (value.source == noRow || m_table.cell(value.source, *column) != value.text);
            survivor.values[*column] = std::move(value);
        }
    }
    return survivor;
}

} // namespace onefold
