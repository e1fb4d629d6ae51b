#pragma once

#include "core/base/error.h"
#include "core/consolidate/dropped_values.h"
#include "core/consolidate/reason.h"

namespace onefold {

/// Which action of which condition, counted from 0 in the settings.
struct ActionPlace {
    std::size_t condition = 0;
    std::size_t action = 0;

    bool operator==(const ActionPlace&) const = default;
};

/// A value of the result, and where it came from.
struct TracedValue {
    std::string text;
    Row source = noRow; ///< noRow for a constant, a sum or a joined list.
    Reason reason = Reason::None;
    std::optional<ActionPlace> action; ///< If a condition wrote it.
};

struct TracedGroup {
    std::vector<std::vector<TracedValue>> records; ///< By record, then by column.
    std::vector<DroppedValue> dropped;
};

/// A flag of unknown sense, and the groups whose records disagree on it.
struct Dispute {
    std::string column;
    std::vector<std::uint32_t> groups;
};

/// Nobody has said whether yes or no should survive.
class UndecidedFlags : public Error {
public:
    explicit UndecidedFlags(std::span<const Dispute> disputes);
};

/// The cells of a result's column that differ from those of the records it is built on.
struct ChangedCells {
    std::vector<Row> rows; ///< Of the result.
    Column texts;

    bool operator==(const ChangedCells&) const = default;
};

struct Consolidated {
    std::vector<ChangedCells> changes; ///< By column.
    std::vector<DroppedValue> dropped; ///< By column, then by group.
    std::vector<Dispute> disputes;     ///< Only in a preview.
};

/// An export stops at a dispute, and gives notice of what it drops.
enum class Purpose { Export, Preview };

} // namespace onefold
