#pragma once

#include "core/review/sample_check.h"
#include "core/rules/job.h"
#include "core/workflow/review/decisions.h"

namespace onefold {

struct SampleCheck {
    SampleFigures figures;
    std::string who;
    std::string time;
};

/// A check belongs to the versions of the tables, the set of decisions and the cleaning and matching of its job.
void recordSampleCheck(Project& project, const DecisionScope& scope, const Job& job, const SampleFigures& figures,
                       const std::string& who);

/// All of them, oldest first, so that a poor one cannot be hidden behind a luckier one.
std::vector<SampleCheck> sampleChecksOf(const Project& project, const DecisionScope& scope, const Job& job);

} // namespace onefold
