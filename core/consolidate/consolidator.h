#pragma once

#include "core/consolidate/hand_picks.h"
#include "core/consolidate/member.h"
#include "core/consolidate/prepared_action.h"

#include <atomic>

namespace onefold {

class ColumnChoices;

/// Consolidation settings made ready for one table, so that a single group costs microseconds.
/// Any number of threads may use it at once.
class Consolidator {
public:
    /// Throws an Error with all that checkConsolidation finds.
    Consolidator(const Table& table, const ConsolidationSettings& settings, Progress& progress);

    /// The table, with an empty column for each one that an action adds.
    const Table& table() const { return m_table; }
    const ConsolidationSettings& settings() const { return m_settings; }
    /// Of the columns that are merged.
    const Fields& fields() const;

    /// The place of the master: the record on which a best-of-breed record is built, or the first that a filter keeps.
    std::uint32_t templateOf(Group group) const;
    /// The same, unless the first record was made the master beforehand. A filter that drops records overrules that.
    std::uint32_t masterOf(Group group, bool isFirstMaster) const
    {
        const bool dropsSelected = m_settings.mode == ConsolidationMode::Filter && m_settings.removeDuplicates;
        return isFirstMaster && !dropsSelected ? 0 : templateOf(group);
    }
    /// The places of the records that a filter keeps.
    Selection keptOf(Group group) const;

    /// What the choices, the actions and `picks` make of `members`, which hold at least one of each group. A row of the
    /// result, as of a pick, is a place in `members`. Throws AmbiguousColumn and UndecidedFlags.
    Consolidated written(std::span<const Group> groups, std::span<const Member> members,
                         std::span<const HandPicks::Value> picks, Progress& progress,
                         Purpose purpose = Purpose::Export) const;
    /// The same for some records of one group, with each value's origin. Each of `picks` holds for them all.
    TracedGroup traced(Group group, const Selection& places, std::span<const HandPicks::Value> picks = {}) const;

private:
    struct OtherReading {
        Ambiguity ambiguity;
        std::shared_ptr<const Consolidator> consolidator;
    };

    /// Sets `differs` for each of the other readings that gives something else.
    Consolidated writtenPart(std::span<const Group> groups, std::span<const Member> members,
                             std::span<const HandPicks::Value> picks, std::span<std::atomic<bool>> differs,
                             const Progress& progress) const;
    void prepareActions(std::size_t index, ComparableColumns& columns);
    void prepareOtherReadings(const Table& table, const std::vector<Ambiguity>& ambiguities, Progress& progress);
    std::uint32_t bestSelected(std::span<const PreparedCondition> conditions, Group group) const;

    Table m_table;
    ConsolidationSettings m_settings;
    std::shared_ptr<const ColumnChoices> m_choices;
    std::vector<PreparedCondition> m_conditions;
    std::vector<PreparedCondition> m_templateRules;
    std::vector<OtherReading> m_otherReadings;
};

} // namespace onefold
