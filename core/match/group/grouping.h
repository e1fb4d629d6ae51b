#pragma once

#include "core/match/match_result.h"

namespace onefold {

/// Groups one table: a line for each row.
Buffer<Placement> groupAllRecords(const Matches& matches, const Constraints& constraints, Progress& progress);

/// Numbers the sets of records that chains of links and of `together` facts connect, from 1; 0 for a lone record.
/// No collection spans two of them.
struct Components {
    Buffer<std::uint32_t> ofRecord;
    RowGroups records;
};
Components connectedComponents(const Matches& matches, const Constraints& constraints);

/// Groups some records as if there were no others, in time that depends only on them and on `constraints`.
/// `records` are sorted, and the result has a line for each, with collections numbered from 1.
Buffer<Placement> groupRecords(const Matches& matches, const Constraints& constraints, std::span<const Row> records,
                               Progress& progress);

} // namespace onefold
