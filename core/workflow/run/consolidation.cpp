#include "core/workflow/run/consolidation.h"

#include "core/base/names.h"
#include "core/rules/survivorship.h"

namespace onefold {

Table consolidateGroups(const Table& table, const ConsolidationSettings& settings, Progress& progress,
                        const HandPicks& picks)
{
    return runConsolidation(table, settings, progress, picks)->result();
}

std::shared_ptr<const ConsolidationRun> runConsolidation(const Table& table, const ConsolidationSettings& settings,
                                                         Progress& progress, const HandPicks& picks)
{
    const bool areCollections = isSameName(settings.groupColumn, ConsolidationSettings().groupColumn);
    return std::make_shared<const ConsolidationRun>(table, settings, areCollections ? picks : HandPicks(), progress);
}

ConsolidationPreview previewConsolidation(const Table& table, const ConsolidationSettings& settings, Progress& progress,
                                          const HandPicks& picks)
{
    const auto run = runConsolidation(table, settings, progress, picks);
    return {run, run->counts(progress)};
}

std::vector<ConsolidationCondition> suggestedConditions(const Table& table, std::string_view groupColumn)
{
    std::vector<std::string> columns = table.names();
    std::erase(columns, groupColumn);
    return conditionsOf(suggestedChoices(columns));
}

} // namespace onefold
