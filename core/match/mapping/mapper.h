#pragma once

#include "core/match/mapping/mapping_result.h"
#include "core/match/mapping/word_index.h"
#include "core/match/matcher.h"

namespace onefold {

/// Whether to look also at pairs that share a rare word but that no Yes rule could accept. They can only be undecided.
enum class NearMisses : bool { Skipped, Sought };

/// Why the settings cannot run on these tables. A problem is at `conditions`, or at `rule 1`, `rule 2`…
std::vector<Problem> mappingProblems(const MappingSettings& settings, const Table& first, const Table& second);

/// Maps the records of two tables. Ask the same Mapper again after an edit: it keeps the words of each column and their
/// indexes, which no weight changes. Calls from several threads take turns.
class Mapper {
public:
    /// Throws an Error with all mappingProblems(), or TooManyPairs.
    MappingResult map(const MatchTables& tables, const MappingSettings& settings, Progress& progress,
                      NearMisses nearMisses = NearMisses::Sought);

    /// The same for as many evenly drawn rows of the first table as make about `pairs` pairs, and for all if they do.
    MappingResult sample(const MatchTables& tables, const MappingSettings& settings, std::uint64_t pairs,
                         Progress& progress, NearMisses nearMisses = NearMisses::Sought);

private:
    MappingResult prepare(const MatchTables& tables, const MappingSettings& settings, Progress& progress);

    std::mutex m_turn;
    Matcher m_matcher{Matcher::Use::Once};
    SharedKey m_noKey; ///< The candidates come from the word indexes, so the engine gets a key that no record has.
    std::size_t m_recordCount = 0;
    WordIndexes m_indexes;
};

} // namespace onefold
