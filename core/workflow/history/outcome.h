#pragma once

#include "core/base/progress.h"
#include "core/consolidate/dropped_values.h"
#include "core/match/match_tables.h"

namespace onefold {

enum class Fate {
    Kept,
    Merged,
    Removed,
    Held,   ///< A doubtful hit on a list, which waits for a decision.
    Listed, ///< The entry of that list.
};

struct RunMember {
    Row record = 0;
    Fate fate = Fate::Kept;
    std::optional<int> score;
};

/// A cell that the run wrote in place of the record's own.
struct WrittenValue {
    Row record = 0;
    std::string column;
    std::string text;
};

/// A cell whose value is nowhere in the result.
struct DroppedCell {
    Row record = 0;
    std::string column;
    Loss loss = Loss::NoPlace;
};

struct RunGroup {
    std::string name;
    std::vector<RunMember> members; ///< Those that are kept come first.
    std::vector<WrittenValue> values;
    std::vector<DroppedCell> dropped;
};

/// What a run did. A record that is in no group was kept as it was, so unchanged data takes no room.
using RunOutcome = std::vector<RunGroup>;

std::string outcomeToText(const RunOutcome& outcome);
RunOutcome outcomeFromText(std::string text, Progress& progress);

/// `kept`, `merged`…
std::string_view nameOf(Fate fate);

} // namespace onefold
