#pragma once

#include "core/fields/stated_kinds.h"
#include "core/io/read_options.h"

namespace onefold {

/// Names one state of one table for good: its rows never change, and the number is never used again.
using TableVersion = std::int64_t;

/// Where a version of a table came from.
struct TableOrigin {
    std::string description;            ///< For people: "Imported from people.csv", "Best of breed of people".
    std::string location;               ///< The input that was read, if any.
    ReadOptions options;                ///< What the user chose for reading it.
    std::vector<TableVersion> madeFrom; ///< The tables that a result was worked out from.
    std::string combination;            ///< The column mapping of a combined table, as JSON.

    bool operator==(const TableOrigin&) const = default;
};

struct TableInfo {
    std::int64_t id = 0; ///< The same through renaming, appending and replacing.
    std::string name;
    std::string idColumn; ///< Empty if none was named or found.
    TableVersion version = 0;
    std::vector<std::string> columns;
    std::size_t rowCount = 0;
    std::size_t rejectedCount = 0;
    TableOrigin origin;
    std::string savedAt;  ///< UTC, as 2027-01-31T09:30:00Z.
    bool isStale = false; ///< Made, directly or not, from a table that has changed since.
    StatedKinds kinds;
    bool wasIdFound = false; ///< Rather than named by the user.

    bool operator==(const TableInfo&) const = default;
};

/// A version of a table, to be saved.
struct TableContent {
    Table rows;
    TableOrigin origin;
    std::vector<RejectedRow> rejected;
    std::optional<std::string> idColumn; ///< That of the version before, if unset.
    TableVersion extends = 0; ///< A version whose rows these begin with, so that they need not be stored twice.
    bool wasIdFound = false;
};

} // namespace onefold
