#pragma once

#include "app/cli/command.h"
#include "core/rules/job.h"

namespace onefold {
struct RunRecipe;
}

namespace onefold::cli {

/// The options of every command that merges records. They win over the job's own settings.
struct MergeOptions {
    std::vector<std::string> readings;
    std::vector<std::string> choices;
    std::vector<std::string> sources;
    std::string newestBy;

    /// `own`, then these.
    std::vector<Argument> after(std::vector<Argument> own);

    void applyTo(ConsolidationSettings& settings) const;
    /// A job that does not say how to merge gets the suggested choices, if any of these is about merging.
    void applyTo(Job& job) const;
    /// An export of a review merges even if its job does not say how.
    void applyTo(RunRecipe& recipe) const;
};

} // namespace onefold::cli
