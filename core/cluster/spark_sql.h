#pragma once

#include "core/rules/job.h"

namespace onefold {

struct SparkNames {
    std::vector<std::string> tables; ///< The job's inputs, such as `people` or `crm.people`.
    std::string result;              ///< The table to create; the first input's name and `_onefold` if empty.
    std::string dropped;             ///< If not empty, a table to create for the values that merging drops.
};

/// The names of the files that Spark ships to its executors. They need no quoting.
struct ShippedFiles {
    std::string worker;
    std::string job;
};

/// The statement that runs a frozen job and keeps its result, and one for its dropped values. Throws an Error with
/// whatever is wrong with the job.
std::string sparkStatement(const Job& job, const SparkNames& names, const ShippedFiles& files);

/// The statements that must come before it. `folder` holds the files; empty for the driver's working directory.
std::string shippingStatements(const ShippedFiles& files, const std::string& folder);

} // namespace onefold
