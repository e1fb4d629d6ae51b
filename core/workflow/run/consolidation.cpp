#include "core/workflow/run/consolidation.h"

namespace onefold {

Table consolidateGroups(const Table& table, const ConsolidationSettings& settings, Progress& progress)
{
    return consolidate(runMatch({{}, {}, {table}}, progress), settings, progress)->result();
}

ConsolidationPreview previewConsolidation(const Run& run, const ConsolidationSettings& settings, Progress& progress)
{
    const auto consolidated = consolidate(run, settings, progress, Purpose::Preview);
    return {consolidated, consolidated->counts(progress)};
}

} // namespace onefold
