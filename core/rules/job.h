#pragma once

#include "core/fields/stated_kinds.h"
#include "core/rules/cleaning.h"
#include "core/rules/consolidation.h"
#include "core/rules/frequent_settings.h"
#include "core/rules/frozen.h"
#include "core/rules/mapping.h"
#include "core/rules/near_settings.h"

#include <variant>

namespace onefold {

/// All the settings of a run. Its step comes first, and the groups are then consolidated; either may be absent.
struct Job {
    int tableCount = 1;
    /// For each input, the columns of a file whose first line is not those names. Hive scripts have them.
    std::vector<std::vector<std::string>> headers;
    /// For each input. A match compares the cleaned values, and writes the original ones unless `writeCleaned` is set.
    std::vector<CleaningSteps> cleaning;
    bool writeCleaned = false;

    /// A rule or transformation weights link the records. Frequent items and a radius search, whose centres are the
    /// second table, leave no groups to consolidate.
    std::variant<std::monostate, MatchSettings, MappingSettings, FrequentSettings, NearSettings> step;
    std::string decisionSet; ///< The review decisions that apply to a project's tables; empty for the default set.
    std::optional<ConsolidationSettings> consolidation;

    std::optional<Frozen> frozen; ///< In a job that was exported for a cluster.
    /// For each input. They hold for the columns whose kinds the table itself does not state.
    std::vector<StatedKinds> kinds;

    // Null unless the step is of that form.
    MatchSettings* match() { return std::get_if<MatchSettings>(&step); }
    const MatchSettings* match() const { return std::get_if<MatchSettings>(&step); }
    MappingSettings* mapping() { return std::get_if<MappingSettings>(&step); }
    const MappingSettings* mapping() const { return std::get_if<MappingSettings>(&step); }
    const FrequentSettings* frequent() const { return std::get_if<FrequentSettings>(&step); }
    const NearSettings* radius() const { return std::get_if<NearSettings>(&step); }
    bool links() const { return match() != nullptr || mapping() != nullptr; }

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
