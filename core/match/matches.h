#pragma once

#include "core/match/links.h"
#include "core/match/prepare/blocks.h"
#include "core/match/prepare/program.h"

namespace onefold {

/// A rule and keys made ready for their tables. It never changes, so any thread may use it while a newer one is made.
struct Plan {
    MatchTables tables;
    MatchSettings settings;
    Program program;
    Blocking blocking;
    SharedValues sources; ///< The source column, if some sources are free of duplicates.

    const Twins& twins() const { return *blocking.twins; }
    /// Whether a one-sided rule on one table is tried only with the earlier row as the suspect.
    bool earlierIsSuspect() const { return !program.isSymmetric && settings.grouping == Grouping::Suspect; }
};

/// The pairs that share a key and satisfy the rule. Decisions play no part yet.
struct Matches {
    std::shared_ptr<const Plan> plan;
    std::shared_ptr<const Links> links; ///< Between first records: see Twins.

    /// The link that stands for two records, given in either order; null if they do not match.
    const Link* linkOf(RecordPair pair) const { return links->find(plan->twins().standIn(pair)); }
    std::uint64_t pairCount() const;
    /// Every matching pair of records, in order. Throws if there are more than the limit on links.
    std::vector<Link> allPairs() const;
};

} // namespace onefold
