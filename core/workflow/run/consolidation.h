#pragma once

#include "core/consolidate/consolidation_run.h"

namespace onefold {

/// Synchronizes, builds the best of breed or filters, as the settings' mode says. The result is a new table.
/// `picks` are about collections, so they count only if the groups are those.
Table consolidateGroups(const Table& table, const ConsolidationSettings& settings, Progress& progress,
                        const HandPicks& picks = {});

/// The same, keeping what is needed to step through the groups.
std::shared_ptr<const ConsolidationRun> runConsolidation(const Table& table, const ConsolidationSettings& settings,
                                                         Progress& progress, const HandPicks& picks,
                                                         Purpose purpose = Purpose::Export);

/// The same with its changes counted.
struct ConsolidationPreview {
    std::shared_ptr<const ConsolidationRun> run;
    ConsolidationCounts counts;
};
ConsolidationPreview previewConsolidation(const Table& table, const ConsolidationSettings& settings, Progress& progress,
                                          const HandPicks& picks = {});

} // namespace onefold
