#pragma once

#include "core/match/matches.h"

namespace onefold {

/// How a link fares among its rivals: the links that cannot be right if it is.
struct Standing {
    double chance = 0;              ///< In percent. The link's own score if it has no rival.
    RecordPair rival{noRow, noRow}; ///< The strongest, if there is one.

    bool hasRival() const { return rival.suspect != noRow; }
};

/// Twins are one record here, so the same record again is no rival.
struct Contest {
    std::shared_ptr<const Links> links; ///< With the rule's own scores.
    Buffer<Standing> standings;         ///< One for each.

    /// Null if the stand-in pair is no link.
    const Standing* standingOf(RecordPair standIn) const;
    /// The links whose chance reaches `threshold`, with that as their score.
    Links winners(double threshold) const;
};

/// Whether MatchSettings::weighRivals has anything to do.
bool weighsRivals(const MatchSettings& settings, bool isLink);

/// The rule that finds the links of a contest, which in two tables include weaker ones than the settings accept.
RuleNode scannedRule(const MatchSettings& settings, bool isLink);

Contest holdContest(const Plan& plan, std::shared_ptr<const Links> links, Progress& progress);

} // namespace onefold
