#include "core/cluster/stages.h"

#include <fmt/core.h>

#include <sstream>

namespace onefold {

std::vector<std::vector<std::string>> Task::columns() const
{
    std::vector<std::vector<std::string>> names;
    std::ranges::transform(job.frozen->tables, std::back_inserter(names), &FrozenTable::columns);
    return names;
}

std::vector<std::string> runStage(const Task& task, Stage stage)
{
    const Job& job = task.job;
    std::vector<std::string> names;
    if (stage == Stage::Result) {
        names = job.frequent() ? writeFrequentItems(task) : job.radius() ? writeNeighbours(task) : writeGroups(task);
    } else if (stage == Stage::Dropped && job.consolidation) {
        writeDropped(task);
    } else if (stage != Stage::Dropped && job.match()) {
        stage == Stage::Keys ? writeBlockKeys(task) : stage == Stage::Links ? writeLinks(task) : writeComponents(task);
    } else if (stage == Stage::Keys && job.frequent()) {
        writeSketches(task);
    } else if (stage == Stage::Keys && job.radius() && !job.radius()->at) {
        writeCells(task);
    } else {
        throw Error(fmt::format(R"(This job has no stage "{}".)", stageNames.at(static_cast<std::size_t>(stage))));
    }
    if (!task.output.flush()) {
        throw Error("The rows could not be written.");
    }
    return names;
}

std::vector<std::string> resultColumns(const Job& job)
{
    std::istringstream none;
    std::ostringstream unread;
    Progress unheard;
    const Task task{job, none, unread, unheard};
    if (job.frequent()) {
        runStage(task, Stage::Keys);
    }
    return runStage(task, Stage::Result);
}

} // namespace onefold
