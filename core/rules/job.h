#pragma once

#include "core/fields/stated_kinds.h"
#include "core/rules/cleaning.h"
#include "core/rules/consolidation.h"
#include "core/rules/frequent_settings.h"
#include "core/rules/frozen.h"
#include "core/rules/mapping.h"
#include "core/rules/near_settings.h"

namespace onefold {

/// All the settings of a run. A match comes first, and its result is then consolidated; either may be absent.
struct Job {
    int tableCount = 1;
    /// For each input, the columns of a file whose first line is not those names. Hive scripts have them.
    std::vector<std::vector<std::string>> headers;
    /// For each input. A match compares the cleaned values, and writes the original ones unless `writeCleaned` is set.
    std::vector<CleaningSteps> cleaning;
    bool writeCleaned = false;

    std::optional<MatchSettings> match;
    std::string decisionSet; ///< The review decisions that apply to a project's tables; empty for the default set.
    std::optional<ConsolidationSettings> consolidation;

    std::optional<MappingSettings> mapping; ///< Another way to link two tables, in place of `match`.
    // A job that has one of these has no other step.
    std::optional<FrequentSettings> frequent;
    std::optional<NearSettings> radius; ///< The second table, if there is one, holds the centres.

    std::optional<Frozen> frozen; ///< In a job that was exported for a cluster.
    /// For each input. They hold for the columns whose kinds the table itself does not state.
    std::vector<StatedKinds> kinds;

    bool operator==(const Job&) const = default;
};

/// The job's consolidation or the default one, with the placeholders that its cleaning treats as blank.
ConsolidationSettings consolidationOf(const Job& job);

/// Notes the kinds that are stated for the job's tables, so that it reads a newer file in the same way.
void keepKinds(Job& job, std::vector<StatedKinds> kinds);

/// Also takes Spectrum's JSON for a match rule, for keys or for consolidation, as a job of just that.
Job jobFromJson(std::string_view text);
std::string jobToJson(const Job& job);

} // namespace onefold
