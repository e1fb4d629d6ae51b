#include "core/workflow/run/cluster.h"

#include "core/base/hash.h"
#include "core/cluster/worker_archive.h"
#include "core/io/paths.h"
#include "core/workflow/files/input.h"
#include "core/workflow/files/output.h"

#include <fmt/core.h>

namespace onefold {

std::string exportForSpark(const Job& job, const TuningSample* sample, const SparkExport& request, Progress& progress)
{
    if (!std::filesystem::exists(pathOf(request.program))) {
        throw Error("Spark's executors need a Linux worker, and there is no Linux onefold-cli here to pack. Save the "
                    "job, and run onefold-cli spark-sql on Linux.");
    }
    const Job frozen = frozenJob(job, sample, request.shapes, progress);
    const std::string jobText = jobToJson(frozen);
    const std::filesystem::path folder = std::filesystem::absolute(pathOf(request.folder)).lexically_normal();
    // A Spark session keeps its first file of each name, so other content or another folder must mean another name.
    const auto markOf = [&](std::string_view content) {
        return fmt::format("{:012x}", combineHashes(hashText(pathText(folder)), hashText(content)) >> 16);
    };
    const ShippedFiles files{fmt::format("onefold-worker-{}.zip", markOf(readBytes(request.program))),
                             fmt::format("onefold-job-{}.json", markOf(jobText))};
    const std::string statement = sparkStatement(frozen, request.names, files);

    makeFolder(pathText(folder));
    if (!std::filesystem::exists(folder / files.worker)) {
        writeWorkerArchive(request.program, pathText(folder / files.worker), progress);
    }
    writeBytes(jobText, {pathText(folder / files.job)});
    writeBytes(shippingStatements(files, "") + statement, {pathText(folder / "onefold.sql")});
    return shippingStatements(files, pathText((folder / "").parent_path())) + statement;
}

} // namespace onefold
