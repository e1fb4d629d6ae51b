#pragma once

#include "core/consolidate/prepared_action.h"

namespace onefold {

/// One record, as a place within one of a list of groups. A record in no group has `group` noRow.
struct Member {
    Row row = 0;
    std::uint32_t group = noRow;
    std::uint32_t place = 0;
};

/// A value of the result, and where it came from.
struct TracedValue {
    std::string text;
    Row source = noRow;                ///< noRow for a constant, a sum or a joined list.
    std::optional<ActionPlace> action; ///< Nothing if the record kept its own value.
    bool isHandPicked = false;
};

/// Consolidation settings made ready for one table, so that a single group costs microseconds.
/// Any number of threads may use it at once.
class Consolidator {
public:
    /// Throws an Error with all that checkConsolidation finds.
    Consolidator(const Table& table, const ConsolidationSettings& settings, Progress& progress);

    /// The table, with an empty column for each one that an action adds.
    const Table& table() const { return m_table; }
    const ConsolidationSettings& settings() const { return m_settings; }

    /// The place of the record on which a best-of-breed record is built.
    std::uint32_t templateOf(Group group) const;
    /// The places of the records that a filter keeps.
    Selection keptOf(Group group) const;

    /// The records of `members`, in that order, after the actions. Throws AmbiguousColumn.
    Table written(std::span<const Group> groups, std::span<const Member> members, Progress& progress) const;
    /// The same for some records of one group, with each value's origin: by record, then by column.
    std::vector<std::vector<TracedValue>> traced(Group group, const Selection& places) const;

private:
    struct Condition {
        Selector rule;
        std::vector<PreparedAction> actions;
    };
    struct OtherReading {
        Ambiguity ambiguity;
        std::shared_ptr<const Consolidator> consolidator;
    };
    class Writes;

    void prepareActions(std::size_t index, ComparableColumns& columns);
    void prepareOtherReadings(const Table& table, const std::vector<Ambiguity>& ambiguities, Progress& progress);
    Table write(std::span<const Group> groups, std::span<const Member> members, Progress& progress) const;
    static std::uint32_t firstSelected(std::span<const Condition> conditions, Group group);

    Table m_table;
    ConsolidationSettings m_settings;
    std::vector<Condition> m_conditions;
    std::vector<Condition> m_templateRules;
    std::vector<OtherReading> m_otherReadings;
};

} // namespace onefold
