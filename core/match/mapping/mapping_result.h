#pragma once

#include "core/match/matches.h"
#include "core/rules/mapping.h"

namespace onefold {

enum class MappingVerdict : std::uint8_t {
    Mapped,    ///< A Yes rule holds and no No rule does.
    NotMapped, ///< The reverse.
    Both,      ///< Undecided.
    Neither,   ///< Undecided.
};

struct ProposedPair {
    Row first;    ///< A row of the first table.
    Row second;   ///< A row of the second table.
    double score; ///< The mean of the columns' scores, from 0 to 1. A blank counts as 0.
    MappingVerdict verdict;
};

/// It never changes, so any thread may read it.
struct MappingResult {
    MappingSettings settings;
    std::shared_ptr<const Plan> plan;    ///< Has the tables.
    std::vector<ProposedPair> mapped;    ///< In order of first row, then second.
    std::vector<ProposedPair> undecided; ///< The best three of each row of the first table, best first.
    std::uint64_t comparedCount = 0;
    std::size_t sampleEvery = 1; ///< Only one in this many rows of the first table was tried.

    RecordPair recordsOf(const ProposedPair& pair) const
    {
        return {pair.first, plan->tables.firstCandidate() + pair.second};
    }
    std::vector<RecordPair> recordsOf(std::span<const ProposedPair> pairs) const
    {
        std::vector<RecordPair> records(pairs.size());
        std::ranges::transform(pairs, records.begin(), [this](const ProposedPair& pair) { return recordsOf(pair); });
        return records;
    }
    bool isMapped(RecordPair pair) const
    {
        return std::ranges::binary_search(mapped, pair, {}, [this](const ProposedPair& one) { return recordsOf(one); });
    }
};

struct MappingExplanation {
    struct ColumnScore {
        std::optional<double> score; ///< From 0 to 1; nothing if either value is blank.
        std::vector<WordPairing> words;
    };

    std::vector<ColumnScore> columns;      ///< As in the settings.
    std::vector<std::size_t> holdingRules; ///< Indexes into the settings' rules.
    MappingVerdict verdict = MappingVerdict::Neither;
};

/// For any two rows. It takes microseconds.
MappingExplanation explainMapping(const MappingResult& result, Row first, Row second);

} // namespace onefold
