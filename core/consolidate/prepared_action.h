#pragma once

#include "core/consolidate/consolidated.h"
#include "core/consolidate/selector.h"

namespace onefold {

/// A ConsolidationAction made ready for one table.
class PreparedAction {
public:
    PreparedAction(const ConsolidationAction& action, ActionPlace place, std::size_t destination,
                   ComparableColumns& columns);

    ActionPlace place() const { return m_place; }
    std::size_t destination() const { return m_destination; }
    const std::optional<Selector>& applyTo() const { return m_applyTo; }

    bool reads(const Column& cells) const { return m_source.get() == &cells; }
    /// Whether a selected record's value goes into what is combined.
    bool takes(Row row) const { return !m_numbers || m_numbers->hasValue(row); }
    /// Whether the value is made from several records, and so has to be stored.
    bool combines() const;
    bool copies() const { return m_source && !combines(); }
    /// The record that the value comes from, or the first of them; noRow to write nothing. `selection` is what `rule`
    /// selected, and is not empty.
    Row sourceIn(Group group, const Selection& selection, const Selector& rule) const;
    /// Empty to write nothing.
    std::string combined(Group group, const Selection& selection) const;
    /// For an action that does not combine.
    std::string_view valueFrom(Row source) const { return m_source ? (*m_source)[source] : m_action.source; }

private:
    Row runnerUp(Group group, Row winner, const Selector& rule) const;
    std::string sum(Group group, const Selection& selection) const;
    std::string joined(Group group, const Selection& selection) const;

    ConsolidationAction m_action;
    ActionPlace m_place;
    std::size_t m_destination;
    SharedColumn m_source;
    std::shared_ptr<const ComparableColumn> m_numbers;
    std::optional<Selector> m_applyTo;
};

struct PreparedCondition {
    Selector rule;
    std::vector<PreparedAction> actions;
};

} // namespace onefold
