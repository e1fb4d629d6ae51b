#pragma once

#include "core/match/mapping/mapper.h"
#include "core/match/tuning.h"

// What depends on where the line of one test of the mapping rules is drawn.

namespace onefold {

/// A pair that is mapped with the line in some place.
struct LinePair {
    RecordPair pair;
    double score = 0;  ///< In the test's column, from 0 to 1; negative for a blank, which passes no test.
    double weight = 1; ///< How many pairs it represents.
    bool isMappedIfPassing = false;
    bool isMappedIfFailing = false;

    bool isMapped(const ScoreTest& test) const
    {
        return score >= 0 && test.passes(score) ? isMappedIfPassing : isMappedIfFailing;
    }
    bool turnsOnLine() const { return score >= 0 && isMappedIfPassing != isMappedIfFailing; }
};

/// How the rules judge any pairs, apart from one test.
std::vector<LinePair> judgeAround(const MappingResult& result, TestPlace place, std::span<const RecordPair> pairs,
                                  Progress& progress);

/// The mapped pairs, and those that moving the line would add; of the latter a sample if they are very many.
struct TestLine {
    TestPlace place;
    ScoreTest test;
    std::vector<LinePair> pairs;

    ScoreHistogram histogram() const;
    /// Up to `count` mapped pairs and as many others that are nearest to the line, the furthest mapped one first.
    std::vector<LinePair> nearest(std::size_t count) const;
};

TestLine lineOf(Mapper& mapper, const MappingResult& result, TestPlace place, Progress& progress);

} // namespace onefold
