#pragma once

#include "core/match/match_tables.h"
#include "core/match/prepare/sources.h"
#include "core/rules/guard.h"

namespace onefold {

const std::string& candidateName(const GuardColumn& column);

/// The kind that the guard states for the column, or else the kind that it is found to hold.
FieldKind kindOf(const GuardColumn& column, const MatchTables& tables);

/// What a guard compares in place of a normalised value; empty for a placeholder.
std::string guardedValue(FieldKind kind, std::string_view text);

/// All that the values of some guarded columns, taken together, depend on.
struct GuardSpec {
    struct Part {
        FieldKind kind;
        std::vector<Source> sides; ///< The suspects' source, then the candidates' if there are two tables.

        bool operator==(const Part&) const = default;
    };

    std::vector<Part> parts;

    GuardSpec(std::span<const GuardColumn> columns, const MatchTables& tables);
    bool operator==(const GuardSpec&) const = default;
};

/// By record: equal where all parts agree, and the blank where one is blank.
using GuardIds = Buffer<ValueId>;
GuardIds guardIds(const GuardSpec& spec, const NormalizedSources& sources);

/// A guard made ready. One that forbids has one column.
struct PreparedGuard {
    Guard guard;
    std::shared_ptr<const GuardIds> ids;

    ValueId operator[](Row record) const { return (*ids)[record]; }
};

struct Guards {
    std::vector<PreparedGuard> never;
    std::vector<PreparedGuard> always;

    /// The first that keeps the two apart; null if none does.
    const PreparedGuard* forbidding(RecordPair pair) const;
    /// The first under which the two agree, whether or not another forbids them; null if there is none.
    const PreparedGuard* demanding(RecordPair pair) const;
};

/// The same guards, with one for each column of those that forbid.
std::vector<Guard> singleGuards(std::span<const Guard> guards);

/// The values that some records hold in the columns in which they must not differ.
class GuardedValues {
public:
    GuardedValues() = default;
    GuardedValues(const Guards& guards, Row record);

    /// Only a decision gives a group two values of one column. It then admits either, and no third.
    bool admits(const GuardedValues& other) const;
    void merge(const GuardedValues& other);

private:
    using Entry = std::pair<std::uint32_t, ValueId>; ///< A guard's index, and a value.

    std::vector<Entry> m_entries; ///< Sorted.
};

} // namespace onefold
