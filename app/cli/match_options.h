#pragma once

#include "app/cli/io_options.h"
#include "app/cli/merge_options.h"
#include "core/workflow/review/decisions.h"
#include "core/workflow/run/export_run.h"
#include "core/workflow/run/jobs.h"

namespace onefold::cli {

/// The options that the matching commands share. Those given take the place of the job's own settings.
struct MatchOptions {
    IoOptions io;
    std::vector<std::string> inputs;
    std::vector<std::string> keys;
    std::string keysFile;
    std::string express;
    std::string grouping;
    std::string linkMode;
    std::vector<std::string> neverMerge;
    std::vector<std::string> alwaysMerge;
    std::string labelsFile;
    std::string idColumn;
    std::string sourceColumn;
    std::vector<std::string> duplicateFreeSources;
    MergeOptions merging;
    std::uint64_t maxPairs = 0;
    int window = 0;
    int maxDuplicates = 0;
    bool numberUniques = false;
    bool uniqueCandidates = false;
    bool oneToOne = false;
    std::optional<ProjectInputs> openedInputs;
    std::optional<Table> readLabels;

    std::vector<Argument> keyArguments();
    std::vector<Argument> guardArguments();
    std::vector<Argument> labelArguments();
    std::vector<Argument> runArguments();
    std::vector<Argument> oneTableArguments();
    std::vector<Argument> twoTableArguments();

    Job readJob(const std::string& path);
    /// A job that has a match rule.
    Job readRule(const std::string& path);
    MatchTables readTables(const Job& job, Progress& progress);
    /// The project that the inputs are tables of, if they are. It is opened only once.
    ProjectInputs stored(const std::string& decisionSet);
    std::vector<MatchKey> givenKeys(const Table& table);
    const std::optional<Table>& labels(Progress& progress);
    /// The labels and the project's standing decisions.
    Decisions readDecisions(const Job& job, const MatchTables& tables, Progress& progress);
    /// The job for a run with no rule. What was found goes to the user as notices.
    Job suggest(const MatchTables& tables, const Constraints& decisions, Progress& progress);
    void applyTo(MatchSettings& settings, const MatchTables& tables);

    /// The job in `path`, or with no path the one that the window has for the project's tables. Throws if there is
    /// none.
    Job ruleOrProjectJob(const std::string& path);

    /// Applies the options to the recipe's job, and runs it on the inputs. Its `tables` are filled in if empty.
    Delivered run(RunRecipe recipe, const MatchTables& tables, Progress& progress);
};

} // namespace onefold::cli
