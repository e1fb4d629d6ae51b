#include "core/review/survivors.h"

#include "core/consolidate/check.h"
#include "core/text/column_names.h"

#include <numeric>

namespace onefold {
namespace {

/// Every mode comes down to one record a collection.
ConsolidationSettings asBestOfBreed(ConsolidationSettings settings)
{
    if (settings.mode == ConsolidationMode::Filter && !settings.removeDuplicates) {
        return {.templateRules = settings.conditions,
                .spellings = settings.spellings,
                .placeholders = settings.placeholders};
    }
    if (settings.mode == ConsolidationMode::Filter) {
        settings.conditions.clear();
    }
    if (settings.conditions.empty() && settings.survivorship.choices.empty()) {
        settings.survivorship.suggests = true;
    }
    settings.mode = ConsolidationMode::BestOfBreed;
    return settings;
}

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

Survivors::Survivors(const MatchResult& result, MatchTables shown, Column ids, ConsolidationSettings settings,
                     const FactBook& book, Progress& progress)
    : m_book(book), m_shown(std::move(shown)), m_ids(std::move(ids))
{
    const Table records = everyRecord(m_shown);
    settings = asBestOfBreed(std::move(settings));
    Table input = records;
    if (!checkConsolidation(settings, input).empty()) {
        input = withMatchColumns(result, m_shown, progress);
        m_matchColumnCount = input.columnCount() - records.columnCount();
        m_problems = checkConsolidation(settings, input);
    }
    m_consolidator.emplace(input, m_problems.empty() ? settings : ConsolidationSettings(), progress);
    m_table = withoutMatchColumns(m_consolidator->table());
}

Table Survivors::withoutMatchColumns(const Table& table) const
{
    Table own;
    for (std::size_t column = m_matchColumnCount; column < table.columnCount(); ++column) {
        own.addColumn(table.names()[column], table.sharedColumn(column));
    }
    return own;
}

std::vector<Row> Survivors::masterFirst(std::span<const Row> collection) const
{
    std::vector<Row> records(collection.begin(), collection.end());
    if (records.size() < 2) {
        return records;
    }
    // Shorter first, so that ids which are numbers go by their value.
    std::ranges::stable_sort(records, {}, [this](Row record) {
        return std::tuple(m_shown.isCandidate(record), m_ids[record].size(), m_ids[record]);
    });
    const Row chosen = chosenMaster(m_book, collection);
    const auto master =
        chosen != noRow ? std::ranges::find(records, chosen) : records.begin() + m_consolidator->templateOf(records);
    std::rotate(records.begin(), master, master + 1);
    return records;
}

SurvivingRecord Survivors::of(std::span<const Row> collection) const
{
    SurvivingRecord survivor{masterFirst(collection), chosenMaster(m_book, collection) != noRow};
    std::vector<TracedValue> traced = std::move(m_consolidator->traced(survivor.records, {0}).records.front());
    for (TracedValue& value : std::span(traced).subspan(m_matchColumnCount)) {
        const auto origin = value.action || value.source != survivor.records.front() ? SurvivingValue::Origin::Rule
                                                                                     : SurvivingValue::Origin::Master;
        survivor.values.push_back({std::move(value.text), origin, value.source});
    }
    for (auto& [name, value] : chosenValues(m_book, collection)) {
        if (const std::optional<std::size_t> column = findColumn(m_table, name)) {
            value.isStale = value.origin == SurvivingValue::Origin::Picked &&
                            (value.source == noRow || m_table.cell(value.source, *column) != value.text);
            survivor.values[*column] = std::move(value);
        }
    }
    return survivor;
}

Table Survivors::ofEach(std::span<const std::vector<Row>> collections, Progress& progress) const
{
    throwIfAny(m_problems);
    std::vector<Group> groups;
    std::vector<Member> masters;
    std::vector<HandPicks::Value> picked;
    for (const std::vector<Row>& collection : collections) {
        for (auto& [column, value] : chosenValues(m_book, collection)) {
            picked.push_back({static_cast<Row>(masters.size()), column, std::move(value.text)});
        }
        masters.push_back(
            {collection.front(), collection.size() > 1 ? static_cast<std::uint32_t>(groups.size()) : noRow});
        if (collection.size() > 1) {
            groups.emplace_back(collection);
        }
    }
    return withoutMatchColumns(m_consolidator->written(groups, masters, picked, progress).rows);
}

} // namespace onefold
