#pragma once

#include "core/workflow/history/recorded_run.h"

namespace onefold {

/// One record in one run.
struct Occurrence {
    std::int64_t run = 0;
    Row record = 0;
};

struct Occurrences {
    std::vector<Occurrence> found;
    Table table; ///< A row for each: `run, time, id, outcome, record, group`.
};

/// The records that have `query` as their id or else hold all its words, in each of `runs` that they were in. A record
/// found in one run is followed by its id into the others, where it may read differently. `#12` finds group 12.
Occurrences findInRuns(const Project& project, std::span<const RecordedRun> runs, std::string_view query,
                       Progress& progress);

/// `merged into 17`, `kept, with 2 records merged into it`. `ids` are by record.
std::string fateInWords(const RunGroup& group, const RunMember& member, const Column& ids);

/// The ids that people go by, for every record of a run.
Column idsOfRun(const RunRecipe& recipe, const MatchTables& tables);

} // namespace onefold
