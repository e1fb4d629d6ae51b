#pragma once

#include "app/cli/match_options.h"

namespace onefold::cli {

/// `run PROJECT.onefold[:RUN] FILE`. `table` may be empty if the run reads only one.
void repeatWithNewFile(const std::string& location, const std::string& table, bool mergesDoubtful,
                       MatchOptions& options, Progress& progress);

} // namespace onefold::cli
