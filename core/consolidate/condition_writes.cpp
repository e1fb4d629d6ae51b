#include "core/consolidate/condition_writes.h"

namespace onefold {

ConditionWrites::ConditionWrites(std::span<const PreparedCondition> conditions, std::span<const Group> groups,
                                 std::size_t columnCount, const Progress& progress)
    : m_groups(groups), m_byColumn(columnCount)
{
    for (const Group group : groups) {
        m_firstMembers.push_back(m_firstMembers.back() + group.size());
    }
    Selection selection;
    for (const PreparedCondition& condition : conditions) {
        progress.throwIfCancelled();
        std::vector<Write> writes = emptyWrites(condition);
        for (std::size_t group = 0; group < groups.size(); ++group) {
            fill(writes, condition.rule, group, selection);
        }
        for (Write& write : writes) {
            std::vector<Write>& ofColumn = m_byColumn[write.action->destination()];
            ofColumn.insert(ofColumn.begin(), std::move(write));
        }
    }
}

const ConditionWrites::Write* ConditionWrites::last(const Member& member, std::size_t column) const
{
    if (member.group == noRow) {
        return nullptr;
    }
    for (const Write& write : m_byColumn[column]) {
        if (write.sources[member.group] != noRow &&
            (write.receives.empty() || write.receives[m_firstMembers[member.group] + member.place] != 0)) {
            return &write;
        }
    }
    return nullptr;
}

void ConditionWrites::addCarried(const Member& member, const Column& cells, std::vector<Row>& rows) const
{
    for (std::size_t column = 0; column < m_byColumn.size(); ++column) {
        const Write* write = touches(column) ? last(member, column) : nullptr;
        if (write == nullptr || !write->action->reads(cells)) {
            continue;
        }
        if (write->action->copies()) {
            rows.push_back(write->sources[member.group]);
            continue;
        }
        const Group group = m_groups[member.group];
        Selection selection;
        selectAll(group, selection);
        write->rule->narrow(group, selection);
        for (const std::uint32_t place : selection) {
            if (write->action->takes(group[place])) {
                rows.push_back(group[place]);
            }
        }
    }
}

std::vector<ConditionWrites::Write> ConditionWrites::emptyWrites(const PreparedCondition& condition) const
{
    std::vector<Write> writes;
    for (const PreparedAction& action : condition.actions) {
        writes.push_back({&condition.rule, &action, Buffer<Row>(m_groups.size(), noRow),
                          std::vector<std::string>(action.combines() ? m_groups.size() : 0),
                          std::vector<std::uint8_t>(action.applyTo() ? m_firstMembers.back() : 0)});
    }
    return writes;
}

void ConditionWrites::fill(std::span<Write> writes, const Selector& rule, std::size_t index, Selection& selection) const
{
    const Group group = m_groups[index];
    selectAll(group, selection);
    rule.narrow(group, selection);
    if (selection.empty()) {
        return;
    }
    for (Write& write : writes) {
        const PreparedAction& action = *write.action;
        if (action.combines() && (write.combined[index] = action.combined(group, selection)).empty()) {
            continue;
        }
        write.sources[index] = action.sourceIn(group, selection, rule);
        if (action.applyTo()) {
            thread_local Selection receivers;
            selectAll(group, receivers);
            action.applyTo()->narrow(group, receivers);
            for (const std::uint32_t place : receivers) {
                write.receives[m_firstMembers[index] + place] = 1;
            }
        }
    }
}

} // namespace onefold
