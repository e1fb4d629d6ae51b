#pragma once

#include "core/consolidate/hand_picks.h"
#include "core/review/collection_numbers.h"
#include "core/review/review_item.h"
#include "core/workflow/review/decisions.h"

namespace onefold {

/// What a project remembers of a review beside its decisions: the collection numbers, and which version of the tables
/// was reviewed before the present one.
class ReviewMemory {
public:
    /// For freshness() and save(), `log` must have caught up.
    ReviewMemory(const Project& project, DecisionLog& log);

    bool isEmpty() const { return m_saved.versions.empty(); }
    CollectionNumbers numbers(const Project& project) const;
    Freshness freshness(const Project& project, Progress& progress) const;

    /// Writes only if something is new.
    void save(Project& project, const CollectionNumbers& numbers, bool areRenumbered);

private:
    struct State {
        std::vector<DecidedTable> identified;
        std::vector<TableVersion> versions;
        std::vector<TableVersion> earlierVersions;
        std::int64_t lastEarlierDecision = 0;

        bool operator==(const State&) const = default;
    };

    static State stateFromJson(std::string_view text);
    static std::string toJson(const State& state);

    DecisionLog& m_log;
    std::string m_key;
    State m_saved;
    State m_present;
};

/// A run's resultTable as the project's review leaves it: under its collection numbers, if these tables have had a
/// review, and with the masters and values chosen there, for consolidateGroups.
struct ReviewedRows {
    Table rows;
    HandPicks picks;
};
ReviewedRows reviewedRows(const Project& project, const DecisionScope& scope, const MatchTables& originals,
                          const MatchResult& result, const MatchTables& shown, Progress& progress);

} // namespace onefold
