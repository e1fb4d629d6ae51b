#pragma once

#include "core/review/collection_numbers.h"
#include "core/review/review_item.h"
#include "core/workflow/review/decisions.h"

namespace onefold {

/// What a project remembers of some tables beside the decisions about them: the collection numbers, and which version
/// was reviewed before the present one.
class ReviewMemory {
public:
    /// With `reviewedAt`, a position of the log, save() also notes that the present versions have been reviewed.
    ReviewMemory(const Project& project, const DecisionScope& scope, RecordNames& names,
                 std::optional<std::int64_t> reviewedAt = {});

    CollectionNumbers numbers(const Project& project) const;
    Freshness freshness(const Project& project, Progress& progress) const;

    /// It counts the savings.
    std::int64_t revision() const { return m_saved.revision; }
    /// Whether another review or an export has saved numbers since. They are the numbers() from then on.
    bool catchUp(const Project& project);
    /// Writes only if something is new, and never over numbers that it has not caught up with.
    void save(Project& project, const CollectionNumbers& numbers, bool areRenumbered);

private:
    struct State {
        std::vector<DecidedTable> identified;
        std::vector<TableVersion> versions;
        std::vector<TableVersion> earlierVersions;
        std::int64_t lastEarlierDecision = 0;
        std::int64_t revision = 0;

        bool operator==(const State&) const = default;
    };

    State read(const Project& project) const;
    static std::string toJson(const State& state);

    RecordNames& m_names;
    std::string m_key;
    State m_saved;
    State m_present;
};

/// The ids that have survived a merge in earlier exports of a table for re-import, the longest-standing first.
std::vector<std::string> formerMasters(const Project& project, const TableInfo& table);
void saveFormerMasters(Project& project, const TableInfo& table, const std::vector<std::string>& ids);

/// By record, its place among the formerMasters(), or noRow. Empty if there are none.
std::vector<Row> seniorityOf(const Project& project, const DecisionScope& scope, const MatchTables& tables);

} // namespace onefold
