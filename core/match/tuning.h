#pragma once

#include "core/match/matcher.h"

#include <bitset>

namespace onefold {

/// A run's counts, guessed from a sample of the suspects in a few tens of milliseconds.
struct RunEstimate {
    std::uint64_t matchingPairs = 0;
    std::uint64_t collections = 0;
    std::uint64_t duplicates = 0;
    bool isExact = false; ///< They are those of the same run, made earlier.
};
RunEstimate estimateRun(const Plan& plan, Progress& progress);

/// The rule that finds the near misses too.
RuleNode relaxed(RuleNode rule);

/// What lies around the threshold.
struct Surroundings {
    /// The matches of the same rule with its thresholds a little lower.
    Matches wider;
    /// The best of them that are not matches, in order. They are stand-in pairs: see Twins.
    std::vector<Link> nearMisses;
};

/// It leaves the matcher able to follow a threshold that moves this far down without a scan.
Surroundings surroundingsOf(Matcher& matcher, const Matches& matches, Progress& progress);

/// Up to `count` matching pairs of records, weakest first.
std::vector<Link> weakestMatches(const Matches& matches, std::size_t count);

/// The pair of records to show for a stand-in pair, which for twins is the first with itself.
RecordPair examplePair(const Plan& plan, RecordPair standIn);

/// How many compared pairs have each score, rounded down.
struct ScoreHistogram {
    std::array<double, 101> pairs{};
    std::array<double, 101> matching{}; ///< Of those, the pairs that match.
    std::bitset<101> isSampled;         ///< Whether a count rests on a sample.

    static std::size_t binOf(double score) { return static_cast<std::size_t>(score + scoreTolerance); }
};
ScoreHistogram scoreHistogram(const Matches& matches, Progress& progress);

/// The number of collections of each size.
std::map<std::size_t, std::size_t> collectionSizes(const MatchResult& result);

struct MatchDifference {
    std::uint64_t gained = 0;
    std::uint64_t lost = 0;
    std::vector<Link> gainedPairs; ///< Some of them, as pairs of records.
    std::vector<Link> lostPairs;
};

/// The matching pairs that a change gained and lost. Both must be of tables with the same rows.
MatchDifference differenceOf(const Matches& baseline, const Matches& changed, std::size_t listedPairs = 0);

} // namespace onefold
