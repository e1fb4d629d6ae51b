#pragma once

#include "core/consolidate/hand_picks.h"

namespace onefold {

struct ConsolidationSettings;

/// Rows of a table that stand for one thing.
struct RecordGroup {
    std::string name;       ///< Its lasting number, or its value in a group column.
    std::vector<Row> rows;  ///< Their order breaks ties.
    bool hasMaster = false; ///< The first row is the master, whatever the rules would choose.
};

/// What is consolidated. A row is in one group at most.
struct Groups {
    std::vector<RecordGroup> list;
    std::vector<HandPicks::Value> values; ///< Picked or typed by hand.
    /// Whether the master that the rules choose then wins ties, as one chosen by hand always does.
    bool masterWinsTies = false;
};

/// The groups of the settings' group column, in the order of their first rows. A blank or 0 means no group.
Groups groupsByColumn(const Table& table, const ConsolidationSettings& settings, const HandPicks& picks = {});

} // namespace onefold
