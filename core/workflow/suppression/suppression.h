#pragma once

#include "core/workflow/run/deliver.h"
#include "core/workflow/suppression/leads.h"

namespace onefold {

/// The recipe for taking those on a list off a table. A `job` without a rule gets the person template, or a suggested
/// rule where that does not fit. `infos` is empty for tables that are not in a project.
RunRecipe suppressionRecipe(std::vector<TableInfo> infos, const MatchTables& tables, Job job, bool wholeHousehold,
                            Progress& progress);

/// The strongest ground for taking one row off.
struct Hit {
    Lead lead;
    Row entry = 0;          ///< The record of the list that it goes back to.
    Fate fate = Fate::Held; ///< Kept only by a decision.
    std::string reason;
};

/// The rows of one table checked against a list. One thread at a time may use it.
class Suppressor {
public:
    /// `project` holds the decisions, and may be null.
    Suppressor(const Project* project, RunRecipe recipe, const MatchTables& tables, Progress& progress);

    const RunRecipe& recipe() const { return m_recipe; }
    const MatchTables& tables() const { return m_tables; }
    /// In the order of their rows.
    std::vector<Hit> hits() const;
    /// `SuppressionReason`, `ListRecord` and the row's own columns, for each of `hits`.
    Table rowsOf(std::span<const Hit> hits, Progress& progress) const;

    /// Logs that the hit's row is to go or to stay, also in later months. Nothing is matched again.
    void decide(Project& project, const Hit& hit, bool remove);

    /// The kept rows, the removed ones and those held back, all with their reasons.
    Deliverable result(Progress& progress) const;

private:
    Hit weighed(const Lead& lead, Row entry, bool isSure) const;

    RunRecipe m_recipe;
    MatchTables m_tables;
    DecisionLog m_log;
    Column m_ids;
    std::vector<Lead> m_leads;
};

} // namespace onefold
