#pragma once

#include "core/rules/job.h"
#include "core/workflow/history/html.h"

namespace onefold {

/// The job in plain words: its cleaning, rule, keys, dictionaries and consolidation.
void describeJob(const Job& job, HtmlPage& page);

/// A node's name, or else its columns or what it does with its parts.
std::string titleOf(const RuleNode& node);

} // namespace onefold
