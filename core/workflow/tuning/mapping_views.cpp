#include "core/workflow/tuning/mapping_views.h"

#include "core/text/column_names.h"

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

} // namespace onefold
