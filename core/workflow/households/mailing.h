#pragma once

#include "core/workflow/run/deliver.h"

namespace onefold {

/// `job` if it has a rule for people, and otherwise a suggested one.
Job jobForHouseholds(std::optional<Job> job, const MatchTables& tables, Progress& progress);

/// The letters and those left out, for the people that `run` has found.
Deliverable mailingOf(const Run& run, const LetterWording& wording, Progress& progress);

/// The same, with what a project needs to record it.
Deliverable deliverableMailing(const RunRecipe& recipe, const std::shared_ptr<const Run>& run, bool isRecorded,
                               Progress& progress);

} // namespace onefold
