#pragma once

#include "core/cluster/freezing.h"
#include "core/cluster/spark_sql.h"
#include "core/workflow/review/decisions.h"

namespace onefold {

struct SparkExport {
    SparkNames names;
    TableShapes shapes;
    std::string folder;  ///< Made if need be.
    std::string program; ///< The path of onefold-cli, from which the worker is packed.
};

/// Writes the frozen job, the worker and `onefold.sql`, which is to be run from that folder. Returns the same SQL with
/// the files' whole paths, to be run from anywhere on this machine. `sample` may be null.
std::string exportForSpark(const Job& job, const TuningSample* sample, const SparkExport& request, Progress& progress);

} // namespace onefold
