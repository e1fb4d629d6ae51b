#include "core/workflow/run/suggested_job.h"

#include "core/learn/suggest/suggester.h"
#include "core/rules/cleaning_json.h"
#include "core/workflow/review/decisions.h"
#include "core/workflow/run/project_job.h"
#include "core/workflow/tuning/job_setup.h"

namespace onefold {

Job projectOrSuggestedJob(const Project& project, const std::vector<TableInfo>& infos, const MatchTables& tables,
                          Progress& progress)
{
    if (std::optional<Job> job = projectJob(project, infos)) {
        job->consolidation.reset();
        return *std::move(job);
    }
    std::vector<CleaningSteps> cleaning;
    for (const TableInfo& table : infos) {
        const std::optional<std::string> steps = project.document(valueKind, cleaningKey(table.id));
        cleaning.push_back(steps ? cleaningFromJson(*steps) : CleaningSteps());
    }
    const Decisions decisions = decisionsOf(tables, {&project, {"", infos}}, progress);
    const Job suggested = suggestJob(tables, labelsOf(decisions, tables), progress).job;
    return jobToRun(withSuggested(withCleaning({.step = MatchSettings()}, std::move(cleaning)), suggested), {}, infos);
}

} // namespace onefold
