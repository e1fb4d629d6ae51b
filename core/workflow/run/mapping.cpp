#include "core/workflow/run/mapping.h"

#include <fmt/core.h>

namespace onefold {

Table pairsTable(const MappingResult& result, std::span<const ProposedPair> pairs, WithScores withScores,
                 const MatchTables* shown)
{
    Table table;
    for (std::size_t column = 0; withScores == WithScores::Yes && column < result.settings.columns.size(); ++column) {
        table.addColumn("score_" + result.settings.columns[column].first,
                        Column::generate(pairs.size(), [&](Row at, std::string& text) {
                            if (const auto score =
                                    explainMapping(result, pairs[at].first, pairs[at].second).columns[column].score) {
                                text = fmt::format("{:.4g}", *score);
                            }
                        }));
    }
    const auto addSide = [&](const Table& source, std::string_view prefix, Row ProposedPair::* side) {
        Buffer<Row> rows(pairs.size());
        std::ranges::transform(pairs, rows.begin(), side);
        const Table gathered = source.gathered(rows);
        for (std::size_t column = 0; column < gathered.columnCount(); ++column) {
            table.addColumn(std::string(prefix) + gathered.names()[column], gathered.sharedColumn(column));
        }
    };
    const MatchTables& tables = shown != nullptr ? *shown : result.plan->tables;
    addSide(tables.suspects, "rec1", &ProposedPair::first);
    addSide(tables.candidateTable(), "rec2", &ProposedPair::second);
    return table;
}

void warnOfRules(const MappingSettings& settings, Progress& progress)
{
    for (const MappingWarning& warning : mappingWarnings(settings)) {
        progress.notice(fmt::format("Rule {}: {}", warning.rule + 1, warning.message));
    }
    if (std::ranges::none_of(settings.rules, &MappingRule::mapped)) {
        progress.notice("No rule says Yes, so no pair can be mapped.");
    }
}

} // namespace onefold
