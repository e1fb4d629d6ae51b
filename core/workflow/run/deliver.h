#pragma once

#include "core/workflow/history/recorded_run.h"
#include "core/workflow/tables/project.h"

namespace onefold {

/// One of several files that belong together. It goes beside `kept.csv` as `kept_removed.csv`, for the suffix
/// `_removed`.
struct OutputPart {
    std::string suffix;
    Table rows;
    std::optional<std::string> path; ///< If the user has named this file, in place of the suffix.
};

/// The tables under the suffixesOf() that form.
std::vector<OutputPart> partsOf(RunRecipe::Form form, const std::vector<Table>& tables);

/// Anything that is exported or kept as a table.
struct Deliverable {
    std::vector<OutputPart> parts; ///< The first has no suffix. Only that one can be kept as a table.
    std::vector<TableVersion>
        madeFrom; ///< Their files are never overwritten; a newer version makes a kept table stale.

    // Of a run that a project is to record.
    std::optional<RunRecipe> recipe;
    RunOutcome outcome;
    std::int64_t lastDecision = 0;
    std::size_t doubtfulGroups = 0;
    std::shared_ptr<const Run> run; ///< For its collection numbers and masters, which are to last.
};

/// Files, or else a table of the project.
struct Destination {
    Output output; ///< A table takes only the choice of columns from it.
    std::string table;
    std::string description; ///< Of that table.
};

struct Delivered {
    std::size_t rowCount = 0;
    RecordedRun run; ///< Its number is 0 if nothing was recorded.
    std::optional<TableInfo> table;
    std::optional<TableInfo> replaced; ///< The earlier result that `table` took the place of.
};

/// The tables, the decisions or the collection numbers have moved on since the run was made.
class StaleRun : public Error {
public:
    using Error::Error;
};

/// The one way out for a result. It protects the inputs, drafts every file, and then records the run and puts the files
/// in place together, or does neither. `project` is null for plain files. Throws StaleRun.
Delivered deliver(Project* project, const Deliverable& result, Destination to, Progress& progress);

/// The same for a result of that form which `change` makes while it changes the project. If a step fails, none stands.
Delivered deliverAfter(Project& project, RunRecipe::Form form, const std::function<Deliverable()>& change,
                       const Destination& to, Progress& progress);

} // namespace onefold
