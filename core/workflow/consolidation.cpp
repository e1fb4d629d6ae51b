#include "core/workflow/consolidation.h"

#include "core/base/names.h"
#include "core/rules/survivorship.h"

namespace onefold {
namespace {

HandPicks applicable(const HandPicks& picks, const ConsolidationSettings& settings)
{
    return isSameName(settings.groupColumn, ConsolidationSettings().groupColumn) ? picks : HandPicks();
}

} // namespace

Table consolidateGroups(const Table& table, const ConsolidationSettings& settings, Progress& progress,
                        const HandPicks& picks)
{
    return ConsolidationRun(table, settings, applicable(picks, settings), progress).result();
}

ConsolidationPreview previewConsolidation(const Table& table, const ConsolidationSettings& settings, Progress& progress,
                                          const HandPicks& picks)
{
    auto run = std::make_shared<const ConsolidationRun>(table, settings, applicable(picks, settings), progress);
    return {run, run->counts(progress)};
}

std::vector<ConsolidationCondition> suggestedConditions(const Table& table, std::string_view groupColumn)
{
    std::vector<std::string> columns = table.names();
    std::erase(columns, groupColumn);
    return conditionsOf(suggestedChoices(columns));
}

} // namespace onefold
