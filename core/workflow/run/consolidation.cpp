#include "core/workflow/run/consolidation.h"

#include "core/base/names.h"

namespace onefold {

Table consolidateGroups(const Table& table, const ConsolidationSettings& settings, Progress& progress,
                        const HandPicks& picks)
{
    return runConsolidation(table, settings, progress, picks)->result();
}

std::shared_ptr<const ConsolidationRun> runConsolidation(const Table& table, const ConsolidationSettings& settings,
                                                         Progress& progress, const HandPicks& picks, Purpose purpose)
{
    const bool areCollections = isSameName(settings.groupColumn, ConsolidationSettings().groupColumn);
    return std::make_shared<const ConsolidationRun>(
        table, groupsByColumn(table, settings, areCollections ? picks : HandPicks()), settings, progress, purpose);
}

ConsolidationPreview previewConsolidation(const Table& table, const ConsolidationSettings& settings, Progress& progress,
                                          const HandPicks& picks)
{
    const auto run = runConsolidation(table, settings, progress, picks, Purpose::Preview);
    return {run, run->counts(progress)};
}

} // namespace onefold
