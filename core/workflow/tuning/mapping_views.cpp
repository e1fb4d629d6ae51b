#include "core/workflow/tuning/mapping_views.h"

#include "core/text/column_names.h"
#include "core/workflow/tuning/match_views.h"

namespace onefold {

MappingSettings withColumnsOf(MappingSettings settings, const Table& weights, const MatchTables& tables)
{
    const auto names = findColumn(weights, "column");
    for (std::size_t row = 0; names && row < weights.rowCount(); ++row) {
        const auto first = findColumn(tables.suspects, weights.cell(row, *names));
        const auto second = findColumn(tables.candidateTable(), weights.cell(row, *names));
        const auto isIt = [&](const MappingColumn& column) {
            return findColumn(tables.suspects, column.first) == first;
        };
        if (first && second && std::ranges::none_of(settings.columns, isIt)) {
            settings.columns.push_back({tables.suspects.names()[*first], tables.candidateTable().names()[*second]});
        }
    }
    return settings;
}

MappingDifference MappingBaseline::compare(const MappingSettings& pinned, const MappingResult& now, Progress& progress)
{
    const MatchTables& tables = now.plan->tables;
    if (now.settings == pinned) {
        m_result = now;
    } else if (!m_result.plan || m_result.settings != pinned || !areSame(m_result.plan->tables, tables)) {
        m_result = Mapper().map(tables, pinned, progress, NearMisses::Skipped);
    }
    return differenceOf(m_result, now);
}

MappingDifference differenceOf(const MappingResult& baseline, const MappingResult& now)
{
    const auto rows = [](const ProposedPair& pair) { return std::pair(pair.first, pair.second); };
    MappingDifference difference;
    std::ranges::set_difference(now.mapped, baseline.mapped, std::back_inserter(difference.gained), {}, rows, rows);
    std::ranges::set_difference(baseline.mapped, now.mapped, std::back_inserter(difference.lost), {}, rows, rows);
    return difference;
}

} // namespace onefold
