#pragma once

#include "core/rules/job.h"
#include "core/store/project.h"

namespace onefold {

// A project has a job for each table, and for each pair of tables, that has been matched in the window.

/// The kind of project document that holds the parts of those jobs, and the window's other values.
inline constexpr std::string_view valueKind = "value";

/// The documents' names, from TableInfo::id. `second` is 0 for one table.
std::string jobKey(std::int64_t first, std::int64_t second);
std::string mappingKey(std::int64_t first, std::int64_t second);
std::string cleaningKey(std::int64_t table);

/// Transformation weights and mapping rules. They are kept while a rule is used in their place.
struct MappingChoice {
    bool isUsed = false;
    MappingSettings settings;

    bool operator==(const MappingChoice&) const = default;
};

std::string mappingChoiceToJson(const MappingChoice& choice);
MappingChoice mappingChoiceFromJson(const std::string& text);

/// `job` for as many tables as there are lists of `cleaning`.
Job withCleaning(Job job, std::vector<CleaningSteps> cleaning);

/// What runs on `tables`: the job's rule, or the weights if those are in use.
Job jobToRun(Job job, const MappingChoice& mapping, std::span<const TableInfo> tables);

/// Nothing unless the project has a rule or weights for these tables.
std::optional<Job> projectJob(const Project& project, std::span<const TableInfo> tables);

} // namespace onefold
