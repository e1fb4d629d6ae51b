#pragma once

#include "core/review/labels.h"
#include "core/review/resolution.h"
#include "core/run/decisions.h"
#include "core/store/project.h"

namespace onefold {

/// Which decisions of a project are meant.
struct DecisionScope {
    std::string set;               ///< Empty for the default set. Letter case does not matter.
    std::vector<TableInfo> tables; ///< The one or two that are matched.

    bool operator==(const DecisionScope&) const = default;
};

struct ProjectInputs {
    std::shared_ptr<Project> project; ///< Null unless all the inputs are tables of one project.
    DecisionScope scope;
};
ProjectInputs projectInputs(std::span<const std::string> locations);

/// Where a run's decisions come from. Labels count as later than the project's decisions.
struct DecisionSources {
    const Project* project = nullptr;
    DecisionScope scope;
    std::optional<Table> labels;
    std::string idColumn; ///< The column that the labels go by; empty for the table's id column, or `id`.
};

/// Contradictions, and records that have left their table, become notices. It may read every row, so keep the answer
/// while the tables and the log stay the same.
Decisions decisionsOf(const MatchTables& tables, const DecisionSources& sources, Progress& progress);

/// Whether nobody has decided anything in that set since.
bool isNewestPosition(const Project& project, const std::string& set, std::int64_t position);

/// The sets that hold decisions, by the names they were first given. The default set is not among them.
std::vector<std::string> decisionSets(const Project& project);

/// The name of the person logged in, for the log.
std::string currentUser();

/// Adds an entry that undoes or redoes an earlier one, and returns its number.
std::int64_t logReversal(Project& project, const DecisionScope& scope, DecisionAction undoOrRedo, std::int64_t target,
                         const std::string& who);

/// One set of a project's decisions about its tables. One thread at a time may use it.
class DecisionLog {
public:
    /// It is empty until catchUp().
    DecisionLog(DecisionScope scope, MatchTables tables);

    const DecisionScope& scope() const { return m_scope; }
    const FactBook& book() const { return m_book; }
    RecordNames& names() { return m_names; }
    /// The number of the last entry read.
    std::int64_t position() const { return m_position; }

    /// Reads what anyone has added since the last call. Returns the entries that took or lost effect.
    std::vector<const BookEntry*> catchUp(const Project& project);

    /// Commits `decision` with these claims, and returns its number. It takes effect at the next catchUp().
    std::int64_t append(Project& project, Decision decision, const Claims<Row>& claims);
    /// The same for a labels table, as one entry.
    std::int64_t appendLabels(Project& project, Decision decision, const Table& labels, std::string_view idColumn,
                              Progress& progress);
    /// The same for undoing an entry; 0 stands for the newest decision that stands.
    void undo(Project& project, std::int64_t number, const std::string& who);
    /// Lets labels count as the latest decision without saving them.
    void assume(const Table& labels, std::string_view idColumn, Progress& progress);

    /// What stands, with a notice for each kind of thing that does not.
    Constraints standing(Progress& progress);
    Table labels(std::string_view idColumn = {});
    Table table();

private:
    DecisionScope m_scope;
    RecordNames m_names;
    FactBook m_book;
    std::int64_t m_position = 0;
};

} // namespace onefold
