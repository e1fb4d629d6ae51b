#pragma once

#include "core/match/mapping/mapper.h"
#include "core/match/tuning.h"
#include "core/rules/job.h"
#include "core/workflow/tables/project.h"

namespace onefold::ui {

/// What every finished run has. A snapshot never changes, so a worker may hold it.
struct RunSnapshot {
    std::vector<TableInfo> tables; ///< The suspects', then the candidates' if there are two.
    MatchTables originals;         ///< Their rows as stored. The result's own tables are the cleaned ones.
    Job job;
    Constraints decisions;
    Table rows; ///< What is exported: a row for each of a match's lines, or for each mapped pair.
};

struct MatchSnapshot : RunSnapshot {
    MatchResult result;
};

struct MappingSnapshot : RunSnapshot {
    MappingResult result;
};

using SharedSnapshot = std::shared_ptr<const MatchSnapshot>;
using SharedMapping = std::shared_ptr<const MappingSnapshot>;

/// Only one member is set.
struct MatchOutcome {
    SharedSnapshot snapshot;
    SharedMapping mapping;
    std::optional<RunEstimate> estimate;
    std::optional<TooManyPairs> refusal;
};

/// All that a worker needs to run a job, by its rule or by its transformation weights.
struct MatchRequest {
    std::shared_ptr<Matcher> matcher;
    std::shared_ptr<Mapper> mapper;
    std::shared_ptr<const Project> project;
    std::vector<TableInfo> infos;
    MatchTables originals;
    MatchTables tables;
    Job job;
    std::shared_ptr<const RunSnapshot> withSameDecisions;
    bool mayEstimate = false; ///< In place of a run that would take more than a moment.

    MatchOutcome operator()(Progress& progress) const;
    /// These two throw TooManyPairs.
    MatchOutcome match(Progress& progress) const;
    MatchOutcome map(Progress& progress) const;
};

} // namespace onefold::ui
