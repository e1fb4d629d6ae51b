#pragma once

#include "core/consolidate/member.h"
#include "core/consolidate/prepared_action.h"

namespace onefold {

/// What every action writes to every group. Nothing is copied: most writes are just the row to read from.
class ConditionWrites {
public:
    struct Write {
        const Selector* rule = nullptr;
        const PreparedAction* action = nullptr;
        Buffer<Row> sources;                ///< By group; noRow where the action does nothing.
        std::vector<std::string> combined;  ///< By group, if the action combines.
        std::vector<std::uint8_t> receives; ///< By member, if the action has an applyTo.

        std::string_view value(std::size_t group) const
        {
            return combined.empty() ? action->valueFrom(sources[group]) : combined[group];
        }
    };

    ConditionWrites(std::span<const PreparedCondition> conditions, std::span<const Group> groups,
                    std::size_t columnCount, const Progress& progress);

    bool touches(std::size_t column) const { return !m_byColumn[column].empty(); }
    /// Null if no action writes to the member.
    const Write* last(const Member& member, std::size_t column) const;
    /// Adds the records whose value in `cells` an action has carried into any column of the member.
    void addCarried(const Member& member, const Column& cells, std::vector<Row>& rows) const;

private:
    std::vector<Write> emptyWrites(const PreparedCondition& condition) const;
    void fill(std::span<Write> writes, const Selector& rule, std::size_t index, Selection& selection) const;

    std::span<const Group> m_groups;
    std::vector<std::size_t> m_firstMembers{0};
    std::vector<std::vector<Write>> m_byColumn; ///< The latest first.
};

} // namespace onefold
