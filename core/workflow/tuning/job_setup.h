#pragma once

#include "core/match/match_tables.h"
#include "core/rules/job.h"
#include "core/store/project.h"

// Bringing a job from a file, or a suggested one, into a project.

namespace onefold {

/// `current` after opening a file: one that holds only a rule, only keys or only a consolidation replaces just that.
Job withOpened(Job current, const Job& opened);

/// `current` with a suggestion's rule, keys and options, and with those of its cleaning steps that are new.
Job withSuggested(Job current, const Job& suggested);

/// A score that only a pair with clear evidence against it falls below.
double usualPairFloor(const RuleNode& rule);

/// Changes with the rule and the keys.
std::string ruleFingerprint(const MatchSettings& settings);

/// For keeping a truth column from what learns a rule.
MatchTables withoutColumn(const MatchTables& tables, const std::string& name);

/// Whether a file is only a part of a job, and so says nothing of how many tables are matched.
bool isPartOfJob(const Job& opened);

/// The first of `tables`, or the first two, that have all the columns which the job needs. Empty if none do.
std::vector<TableInfo> tablesFitting(const Job& job, std::span<const TableInfo> tables);

/// Imports a file for each of the job's tables, under the job's headers where a file has none of its own.
std::vector<TableInfo> importJobInputs(Project& project, const Job& job, std::span<const std::string> paths,
                                       Progress& progress);

} // namespace onefold
