#pragma once

#include "core/consolidate/consolidation_run.h"
#include "core/match/mapping/mapper.h"
#include "core/rules/job.h"
#include "core/run/decisions.h"
#include "core/store/stored_table.h"

namespace onefold {

inline constexpr auto collectionColumn = "CollectionNumber";

class Project;

struct RunInput {
    Job job;
    std::vector<TableInfo> tables; ///< The versions that are read; empty for plain files.
    MatchTables originals;
    Decisions decisions;
    std::optional<MatchTables> cleaned; ///< `originals` after the job's steps. A Run always has them.
};

/// A job's groups, with what they were made from. It never changes, so any thread may read it.
struct Run : RunInput {
    MatchResult result;                           ///< Empty if the job has no match.
    std::shared_ptr<const MappingResult> mapping; ///< If the links come from transformation weights.
    std::optional<CollectionNumbers> numbers;     ///< The lasting ones, in a project.
    bool isRenumbered = false;                    ///< Whether those differ from what the project remembers.
    Table rows; ///< The match columns and the records' own, for each of the result's lines. With no match, the table.

    bool isMatched() const { return result.matches.plan != nullptr; }
    /// The values that are written.
    const MatchTables& shown() const { return job.writeCleaned ? cleaned.value() : originals; }
    Row recordOf(Row row) const { return isMatched() ? result.lines[row].record : row; }
    /// How many of the columns of `rows` are the match's.
    std::size_t matchColumnCount() const;
};

/// Engines that remember what an edit leaves valid. Where there is none, one is made for the run.
struct Engines {
    std::shared_ptr<Matcher> matcher;
    std::shared_ptr<Mapper> mapper;
    const Project* project = nullptr; ///< That of the tables, which may have kept a scan: see kept_scans.h.
};

/// Cleans, links, groups and numbers. The window, the commands and the Spark worker all start here.
/// Throws TooManyPairs.
Run runMatch(RunInput input, Progress& progress, const Engines& engines = {});

/// The same, but quicker if `earlier` differs only in having been made before some of the project's decisions.
Run runMatchAfter(const Run& earlier, RunInput input, Progress& progress, const Engines& engines);

/// The same for a mapping that has been worked out already.
Run runMatch(RunInput input, MappingResult mapping, Progress& progress);

/// The run with only the collections that decisions have confirmed. The other records count as unique.
Run confirmedPart(Run run, Progress& progress);

/// The collections that no decision confirms and that the rule is not sure of, by the result's own numbers.
std::vector<std::uint32_t> doubtfulCollections(const Run& run, Progress& progress);

/// The run without those collections, but for what decisions have confirmed within them.
Run withoutCollections(Run run, std::span<const std::uint32_t> collections, Progress& progress);

/// The groups of `rows` that these settings consolidate, with their masters, chosen values and order for ties.
Groups groupsOf(const Run& run, const ConsolidationSettings& settings, Progress& progress);

/// Every survivor that is shown, written or recorded comes from here.
std::shared_ptr<const ConsolidationRun> consolidate(const Run& run, const ConsolidationSettings& settings,
                                                    Progress& progress, Purpose purpose = Purpose::Export);

} // namespace onefold
