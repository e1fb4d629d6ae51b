#include "core/consolidate/draft.h"

#include "core/base/hash.h"
#include "core/text/column_names.h"
#include "core/text/normalize.h"

namespace onefold {

Draft::Draft(const Table& table, const ColumnChoices& choices, std::span<const PreparedCondition> conditions,
             std::span<const Group> groups, std::span<const Member> members, std::span<const HandPicks::Value> picks,
             const Progress& progress)
    : m_table(table), m_choices(choices), m_members(members),
      m_writes(conditions, groups, table.columnCount(), progress), m_groups(groups.begin(), groups.end())
{
    for (const HandPicks::Value& pick : picks) {
        if (const std::optional<std::size_t> column = findColumn(table, pick.column)) {
            m_picks[{pick.row, *column}] = pick.text;
        }
    }
    Buffer<std::uint32_t> groupOf(members.size());
    std::ranges::transform(members, groupOf.begin(), [&](const Member& member) {
        return std::min(member.group, static_cast<std::uint32_t>(groups.size()));
    });
    m_membersByGroup = RowGroups(groupOf, groups.size() + 1);
    orderGroups();
    m_chosen = choices.choose(m_groups, progress);
    m_chosen.resize(table.columnCount());
}

void Draft::orderGroups()
{
    std::size_t count = 0;
    for (const Group group : m_groups) {
        count += group.size();
    }
    m_orderedRows.resize(count);
    std::span<Row> free = m_orderedRows;
    const Ranking& ranking = m_choices.ranking();
    for (std::size_t index = 0; index < m_groups.size(); ++index) {
        const std::span rows = free.first(m_groups[index].size());
        free = free.subspan(rows.size());
        std::ranges::copy(m_groups[index], rows.begin());
        const bool hasMaster = m_membersByGroup[index].size() == 1;
        if (hasMaster) {
            const auto master = rows.begin() + m_members[m_membersByGroup[index].front()].place;
            std::rotate(rows.begin(), master, master + 1);
        }
        if (ranking.ranksRecords()) {
            std::ranges::stable_sort(rows.subspan(hasMaster ? 1 : 0),
                                     [&](Row a, Row b) { return ranking.isBefore(a, b); });
        }
        m_groups[index] = rows;
    }
}

const ColumnChoices::Value* Draft::chosenFor(const Member& member, std::size_t column) const
{
    const std::vector<ColumnChoices::Value>& values = m_chosen[column].values;
    return member.group == noRow || values.empty() || values[member.group].row == noRow ? nullptr
                                                                                        : &values[member.group];
}

std::string_view Draft::textOf(const Member& member, std::size_t column) const
{
    if (const ConditionWrites::Write* write = m_writes.last(member, column)) {
        return write->value(member.group);
    }
    const ColumnChoices::Value* chosen = chosenFor(member, column);
    if (chosen == nullptr) {
        return m_table.cell(member.row, column);
    }
    // A record's own placeholder stays as it is.
    const std::string_view text = m_choices.textOf(m_chosen[column], member.group, column);
    return text.empty() && chosen->row == member.row ? trimmed(m_table.cell(member.row, column)) : text;
}

std::string_view Draft::finishedText(Row at, std::size_t column) const
{
    const auto pick = m_picks.find({at, column});
    return pick == m_picks.end() ? textOf(m_members[at], column) : pick->second;
}

std::vector<ChangedCells> Draft::changes() const
{
    std::vector<ChangedCells> changes(m_table.columnCount());
    for (std::size_t column = 0; column < changes.size(); ++column) {
        const bool isWritten = m_writes.touches(column) || !m_chosen[column].values.empty() || !m_picks.empty();
        for (Row at = 0; isWritten && at < m_members.size(); ++at) {
            if (const std::string_view text = finishedText(at, column);
                text != m_table.cell(m_members[at].row, column)) {
                changes[column].rows.push_back(at);
                changes[column].texts.append(text);
            }
        }
    }
    return changes;
}

TracedValue Draft::traced(const Member& member, std::size_t column) const
{
    TracedValue value{std::string(textOf(member, column)), member.row, Reason::Master};
    if (const ConditionWrites::Write* write = m_writes.last(member, column)) {
        value.source = write->action->copies() ? write->sources[member.group] : noRow;
        value.reason = Reason::Condition;
        value.action = write->action->place();
    } else if (const ColumnChoices::Value* chosen = chosenFor(member, column)) {
        value.source = chosen->reason == Reason::Sum || chosen->reason == Reason::Joined ? noRow : chosen->row;
        value.reason = chosen->reason;
    }
    return value;
}

std::vector<Dispute> Draft::disputes() const
{
    std::vector<Dispute> disputes;
    for (std::size_t column = 0; column < m_chosen.size(); ++column) {
        Dispute dispute{m_table.names()[column]};
        const auto isOpen = [&](Row at) {
            return m_writes.last(m_members[at], column) == nullptr && !m_picks.contains({at, column});
        };
        for (std::uint32_t group = 0; group < m_chosen[column].values.size(); ++group) {
            if (m_chosen[column].values[group].reason == Reason::Undecided &&
                std::ranges::any_of(m_membersByGroup[group], isOpen)) {
                dispute.groups.push_back(group);
            }
        }
        if (!dispute.groups.empty()) {
            disputes.push_back(std::move(dispute));
        }
    }
    return disputes;
}

std::vector<DroppedValue> Draft::dropped(const Progress& progress) const
{
    std::vector<DroppedValue> all;
    for (std::size_t column = 0; column < m_table.columnCount(); ++column) {
        progress.throwIfCancelled();
        for (std::uint32_t group = 0; m_choices.values().isMerged(column) && group < m_groups.size(); ++group) {
            addDropped(group, column, all);
        }
    }
    return all;
}

void Draft::addDropped(std::uint32_t group, std::size_t column, std::vector<DroppedValue>& to) const
{
    thread_local std::vector<std::uint64_t> keptKeys;
    thread_local std::vector<std::pair<std::uint64_t, Row>> lost;
    const FieldValues& values = m_choices.values();
    const Row resultRow = m_membersByGroup[group].front();
    const std::string_view kept = trimmed(finishedText(resultRow, column));
    lost.clear();
    bool isListed = false;
    for (const Row row : m_groups[group]) {
        const std::string_view cell = trimmed(m_table.cell(row, column));
        if (cell.empty() || cell == kept || isBlank(cell)) {
            continue;
        }
        if (!std::exchange(isListed, true)) {
            listKept(group, column, keptKeys);
        }
        const std::uint64_t key = values.keyOf(cell, column);
        if (values.kind(column) == FieldKind::Postcode && key == values.keyOf(kept, column) &&
            m_membersByGroup[group].size() == 1 && extendsPostcode(cell, kept)) {
            lost.emplace_back(hashText(cell), row);
        } else if (!std::ranges::binary_search(keptKeys, key)) {
            lost.emplace_back(key, row);
        }
    }
    // In the order of their keys, which does not depend on that of the rows.
    if (lost.size() > 1) {
        std::ranges::stable_sort(lost, {}, &std::pair<std::uint64_t, Row>::first);
    }
    for (std::size_t at = 0; at < lost.size(); ++at) {
        if (at == 0 || lost[at].first != lost[at - 1].first) {
            const bool isByChoice =
                kept == textOf(m_members[resultRow], column) && m_writes.last(m_members[resultRow], column) == nullptr;
            to.push_back({lost[at].second, static_cast<std::uint32_t>(column), group, resultRow,
                          lossOf(lost[at].second, column, kept, isByChoice)});
        }
    }
}

/// The keys of all values of a column that the group's part of the result holds, sorted.
void Draft::listKept(std::uint32_t group, std::size_t column, std::vector<std::uint64_t>& keys) const
{
    const FieldValues& values = m_choices.values();
    thread_local std::vector<Row> carried;
    carried.clear();
    keys.clear();
    bool isCombined = false;
    const std::span members = m_membersByGroup[group];
    for (const Row at : members) {
        for (const std::size_t sibling : values.siblingsOf(column)) {
            keys.push_back(values.keyOf(trimmed(finishedText(at, sibling)), column));
        }
        const ColumnChoices::Value* chosen = chosenFor(m_members[at], column);
        isCombined = isCombined || (chosen != nullptr && m_choices.survivorOf(column) >= Survivor::Joined &&
                                    finishedText(at, column) == m_choices.textOf(m_chosen[column], group, column));
    }
    if (const Member& first = m_members[members.front()];
        finishedText(members.front(), column) == textOf(first, column)) {
        m_writes.addCarried(first, values.table().column(column), carried);
    }
    if (isCombined) {
        std::ranges::copy(m_choices.partsOf(m_groups[group], column), std::back_inserter(carried));
    }
    std::ranges::transform(carried, std::back_inserter(keys), [&](Row row) { return values.key(row, column); });
    std::ranges::sort(keys);
}

Loss Draft::lossOf(Row row, std::size_t column, std::string_view kept, bool isByChoice) const
{
    const FieldKind kind = m_choices.values().kind(column);
    if (kind == FieldKind::RecordId || kind == FieldKind::Source) {
        return Loss::RetiredId;
    }
    const Survivor survivor = m_choices.survivorOf(column);
    const std::string_view text = m_choices.values().text(row, column);
    const bool isOutranked = isByChoice && survivor >= Survivor::Earliest && survivor <= Survivor::NoIfAny;
    return isOutranked || text.empty() || (kind != FieldKind::Postcode && isShortFor(kind, text, kept))
               ? Loss::Superseded
               : Loss::NoPlace;
}

} // namespace onefold
