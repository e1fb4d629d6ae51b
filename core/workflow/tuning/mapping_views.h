#pragma once

#include "core/match/mapping/mapper.h"

// What is shown of a mapping while its weights and rules are being tuned.

namespace onefold {

/// `settings`, also comparing each column that a table of weights names and that both tables have.
MappingSettings withColumnsOf(MappingSettings settings, const Table& weights, const MatchTables& tables);

struct MappingDifference {
    std::vector<ProposedPair> gained;
    std::vector<ProposedPair> lost;
};

MappingDifference differenceOf(const MappingResult& baseline, const MappingResult& now);

/// Compares results with those of pinned settings, which it runs only once.
class MappingBaseline {
public:
    MappingDifference compare(const MappingSettings& pinned, const MappingResult& now, Progress& progress);

private:
    MappingResult m_result;
};

} // namespace onefold
