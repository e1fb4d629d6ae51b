#pragma once

#include "core/cluster/wire.h"
#include "core/rules/job.h"

namespace onefold {

/// A job runs as those of these that it needs, in this order, with a shuffle before each but the first.
enum class Stage {
    Keys,       ///< Writes rows under the keys that bring them together: blocks, map cells, or sketches by group.
    Links,      ///< Compares the records of each block.
    Components, ///< Numbers the sets of linked records, all in one worker.
    Result,
    Dropped, ///< In place of Result: the values that its merging drops.
};
inline constexpr std::array<std::string_view, 5> stageNames{"keys", "links", "components", "result", "dropped"};

/// One worker's share of a stage of a frozen job.
struct Task {
    const Job& job;
    std::istream& input;
    std::ostream& output;
    Progress& progress;
    /// Small groups are worked on together, up to about this much text, so that each need not set the engine up anew.
    std::size_t batchBytes = std::size_t{4} << 20;

    /// Those of the job's tables.
    std::vector<std::vector<std::string>> columns() const;
};

/// Returns the names of the columns written, for Stage::Result. Throws an Error if the job has no such stage.
std::vector<std::string> runStage(const Task& task, Stage stage);

/// Runs the job on no rows, which also finds whatever is wrong with it.
std::vector<std::string> resultColumns(const Job& job);

// What runStage chooses among.
void writeBlockKeys(const Task& task);
void writeLinks(const Task& task);
void writeComponents(const Task& task);
std::vector<std::string> writeGroups(const Task& task);
void writeDropped(const Task& task);
void writeSketches(const Task& task);
std::vector<std::string> writeFrequentItems(const Task& task);
void writeCells(const Task& task);
std::vector<std::string> writeNeighbours(const Task& task);

} // namespace onefold
