#pragma once

#include "core/base/error.h"
#include "core/consolidate/consolidator.h"
#include "core/match/match_result.h"
#include "core/review/hand_choices.h"
#include "core/review/precedence.h"

namespace onefold {

/// The one record that stands for a collection.
struct SurvivingRecord {
    std::vector<Row> records; ///< The master first.
    bool isMasterChosen = false;
    std::vector<SurvivingValue> values;
    std::vector<Reason> reasons;                   ///< For each value that the rules chose.
    std::vector<std::pair<Row, std::size_t>> lost; ///< The records and columns of the values that have no place.
};

/// A best of breed that says nothing of any column gets the suggested choices, so that a review loses no value.
ConsolidationSettings suggestedIfBare(ConsolidationSettings settings);

/// One collection at a time as consolidate() would leave it, with the steward's master and values on top.
class Survivors {
public:
    /// `shown` holds the values to write. `seniority` is as Precedence takes it.
    Survivors(const MatchResult& result, MatchTables shown, RecordNames& names, std::vector<Row> seniority,
              ConsolidationSettings settings, const FactBook& book, Progress& progress);

    /// Whether the rules read match columns, such as the score. Then follow() has to be told of each new grouping.
    bool readsMatchColumns() const { return m_matchColumnCount > 0; }
    void follow(const MatchResult& result, Progress& progress);

    const MatchTables& shown() const { return m_shown; }
    /// The records, with an empty column for each that the rules add.
    const Table& table() const { return m_table; }
    const Column& ids() const { return *m_ids; }
    /// Why the rules cannot run. Then only the master's and the chosen values survive.
    const std::vector<Problem>& problems() const { return m_problems; }

    SurvivingRecord of(std::span<const Row> collection) const;

private:
    const FactBook& m_book;
    MatchTables m_shown;
    SharedColumn m_ids;
    Precedence m_precedence;
    std::vector<Problem> m_problems;
    std::size_t m_matchColumnCount = 0; ///< Before the records' own, where the rules read them.
    std::optional<Consolidator> m_consolidator;
    Table m_table;
};

} // namespace onefold
