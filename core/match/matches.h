#pragma once

#include "core/match/links.h"
#include "core/match/prepare/blocks.h"
#include "core/match/prepare/guards.h"
#include "core/match/prepare/program.h"

namespace onefold {

struct Contest;
struct PlanScan;

/// A rule and keys made ready for their tables. It never changes, so any thread may use it while a newer one is made.
struct Plan {
    MatchTables tables;
    MatchSettings settings;
    Program program;
    Blocking blocking;
    SharedValues sources; ///< The source column, if some sources are free of duplicates.
    Guards guards;
    std::shared_ptr<const Contest> contest;          ///< Only in the plan of Matches for which rivals were weighed.
    std::shared_ptr<const std::vector<Row>> excerpt; ///< If the candidates are only these rows of their table.

    /// The record's row in the table as the user knows it.
    Row rowOf(Row record) const
    {
        return excerpt && tables.isCandidate(record) ? (*excerpt)[tables.rowOf(record)] : tables.rowOf(record);
    }
    const Twins& twins() const { return *blocking.twins; }
    /// Whether a one-sided rule on one table is tried only with the earlier row as the suspect.
    bool earlierIsSuspect() const { return !program.isSymmetric && settings.grouping == Grouping::Suspect; }
    /// Whether a link between the two owes nothing to the rule: an express key or a guard makes it.
    bool isCertain(RecordPair pair) const { return program.isExpress(pair) || guards.demanding(pair) != nullptr; }
    /// A link that a guard demands is stronger than any other.
    float strengthOf(const Link& link) const
    {
        return guards.demanding(link.pair()) != nullptr ? 0 : onefold::strengthOf(link.score);
    }
    /// Whether the link mode limits a record of two tables to one partner.
    bool takesOnePartner(Row record) const
    {
        return settings.linkMode == LinkMode::OneToOne ||
               settings.linkMode == (tables.isCandidate(record) ? LinkMode::BestForSecond : LinkMode::BestForFirst);
    }
};

/// The pairs that share a key and satisfy the rule, as guards and rivals leave them. Decisions play no part yet.
struct Matches {
    std::shared_ptr<const Plan> plan;
    std::shared_ptr<const Links> links;   ///< Between first records: see Twins.
    std::shared_ptr<const PlanScan> scan; ///< That they come from, if it is fit to be kept.

    /// The link that stands for two records, given in either order; null if they do not match.
    const Link* linkOf(RecordPair pair) const { return links->find(plan->twins().standIn(pair)); }
    std::uint64_t pairCount() const;
    /// Every matching pair of records, in order. Throws if there are more than the limit on links.
    std::vector<Link> allPairs() const;
};

} // namespace onefold
