#pragma once

#include "core/learn/accuracy.h"

namespace onefold {

/// Which records are one entity. Rows with none are left out, and in two tables only pairs
/// of a suspect and a candidate count.
class Truth {
public:
    Truth(const MatchTables& tables, const TruthSource& source);

    bool knows(RecordPair pair) const
    {
        return entityOf(pair.suspect) != blankValue && entityOf(pair.candidate) != blankValue;
    }
    bool isSame(RecordPair pair) const { return entityOf(pair.suspect) == entityOf(pair.candidate); }

    /// Adds one collection's pairs.
    void countFound(std::vector<Row>& records, Accuracy& accuracy) const;
    /// Lists a pair that was found, if it is wrong and there is room.
    void listIfWrong(RecordPair found, AccuracyReport& report) const;
    /// Adds all true pairs, and lists some that were not found.
    void countTruths(const std::function<bool(RecordPair)>& isFound, AccuracyReport& report) const;

private:
    ValueId entityOf(Row record) const { return m_entities.ids[record]; }
    double pairsAmong(std::span<const Row> records) const;

    const MatchTables& m_tables;
    DistinctValues m_entities;
};

} // namespace onefold
