#pragma once

#include "core/review/review_item.h"
#include "core/rules/decision.h"

namespace onefold {

inline constexpr std::size_t usualSampleSize = 60;

enum class Judgement { Unseen, Same, Different, Unsure };

/// Pairs drawn at random from a result, for a person to judge without seeing what the rule made of them.
struct BlindSample {
    struct Entry {
        RecordPair pair;
        bool isMerged = false;
        Judgement judgement = Judgement::Unseen;
    };

    std::vector<Entry> entries; ///< Shuffled, so that stopping early leaves a smaller random sample.
    std::uint64_t mergedPairs = 0;
    std::uint64_t nearMisses = 0;
};

/// Two thirds from all the pairs within groups, each as likely as any other, and a third from the near misses. Where
/// one kind runs short, the other makes up for it.
BlindSample drawSample(std::span<const ReviewItem* const> items, std::size_t size, std::uint64_t seed);

/// A share, with its 95% interval.
struct Estimate {
    double value = 0;
    double low = 0;
    double high = 1;
};

/// The judgements on one kind of pair.
struct Tally {
    std::uint64_t population = 0;
    std::uint64_t same = 0;
    std::uint64_t different = 0;
    std::uint64_t unsure = 0;

    std::uint64_t judged() const { return same + different + unsure; }
    /// Of the population. The interval is exact (hypergeometric), and holds whichever way the unsure ones lie.
    Estimate shareSame() const;

    bool operator==(const Tally&) const = default;
};

struct SampleFigures {
    Tally merged; ///< Its share is the precision.
    Tally nearMisses;

    bool operator==(const SampleFigures&) const = default;
};

SampleFigures figuresOf(const BlindSample& sample);
Claims<Row> claimsOf(const BlindSample& sample);

/// Each is a sentence or two; empty if no such pair was judged.
std::string precisionInWords(const Tally& merged);
std::string missesInWords(const Tally& nearMisses);

} // namespace onefold
