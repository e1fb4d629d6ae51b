#pragma once

#include "core/rules/job.h"
#include "core/run/review_export.h"
#include "core/workflow/files/output.h"
#include "core/workflow/history/outcome.h"
#include "core/workflow/households/letter_wording.h"
#include "core/workflow/review/decisions.h"
#include "core/workflow/tables/named_view.h"

namespace onefold {

/// All that is needed to make an export again.
struct RunRecipe {
    enum class Form {
        Result, ///< The job's own: its match, its consolidation, or one after the other.
        Review,
        Reimport,
        Suppression, ///< The second table is the list.
        RowsInView,  ///< The rows of the job's result that are in the `view`.
        Households,
        LookUp, ///< The second table is the reference.
        ValuesInCommon,
    };

    Form form = Form::Result;
    std::vector<TableInfo> tables;
    Job job;
    ReviewExport review; ///< A Reimport takes only `confirmedOnly` from it.
    /// The groups that need a look and have had none are counted, and left as they are if the export merges.
    bool heedsDoubts = false;
    bool sideBySide = false;     ///< Of a link's Result: a row for each pair.
    bool wholeHousehold = false; ///< Of a Suppression.
    bool holdsBackAlike = false; ///< Its rule is a template, so a suggested rule looks for what that misses.
    NamedView view;
    LetterWording wording;            ///< Of Households.
    std::vector<std::string> columns; ///< Those that a LookUp brings, or in which ValuesInCommon are looked for.

    /// Whether it writes survivors in place of the records of a group.
    bool merges() const;
    DecisionScope scope() const { return {job.decisionSet, tables}; }
    /// Those whose rows come in: all but a Suppression's list and a LookUp's reference.
    std::span<const TableInfo> inputs() const;
};

/// Of the files that an export of that form consists of; the first is empty.
std::vector<std::string> suffixesOf(RunRecipe::Form form);

/// Each row that came in counts once.
struct RunTotals {
    std::size_t kept = 0;
    std::size_t merged = 0;
    std::size_t removed = 0;
    std::size_t held = 0;
    std::size_t rejected = 0; ///< By the import.
};

/// An export as it was made. Nothing changes it: its tables are pinned versions, and the decisions are a log's start.
struct RecordedRun {
    std::int64_t number = 0;
    std::string time;
    std::string who;
    std::string program; ///< The version.
    RunRecipe recipe;
    Output output;
    std::int64_t lastDecision = 0;
    RunTotals totals;
    std::string outcomeKey;
    std::int64_t keptTable = 0;     ///< The TableInfo::id of the table that it was kept as.
    std::size_t doubtfulGroups = 0; ///< If the recipe heeds them.

    std::size_t rowsIn() const;
    /// `Match`, `Re-import`…
    std::string kind() const;
    /// The file's name, or `table NAME`.
    std::string destination() const;
    std::string tableNames() const;
};

/// For deliver(). With no project, or one that cannot be written to, the run's number is 0.
RecordedRun recordRun(Project* project, RunRecipe recipe, const RunOutcome& outcome, std::int64_t lastDecision,
                      const Output& output, std::size_t rowsOut, std::size_t doubtfulGroups);

/// Newest first.
std::vector<RecordedRun> recordedRuns(const Project& project);
/// 0 stands for the newest. Throws an Error if there is none.
RecordedRun recordedRun(const Project& project, std::int64_t number);

RunOutcome loadOutcome(const Project& project, const RecordedRun& run, Progress& progress);
MatchTables loadTables(const Project& project, std::span<const TableInfo> tables, Progress& progress);

/// A row for each run.
Table runsTable(std::span<const RecordedRun> runs);

} // namespace onefold
