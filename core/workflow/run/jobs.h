#pragma once

#include "core/match/cleaned_tables.h"
#include "core/match/match_result.h"
#include "core/workflow/files/input.h"

namespace onefold {

/// The job in a file's text: a job, a rule or keys as JSON, or a Hive script. Problems are told as of `fileName`.
Job parseJob(std::string_view text, const std::string& fileName);

/// Reads the job's input of that index, under the job's headers if the file has none of its own.
InputTable readJobInput(const Job& job, std::size_t index, Input input, Progress& progress);

} // namespace onefold
