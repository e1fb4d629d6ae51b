#include "core/consolidate/draft.h"

#include "core/base/hash.h"
#include "core/base/parallel.h"
#include "core/consolidate/prefetching.h"
#include "core/text/column_names.h"
#include "core/text/normalize.h"

#include <set>

namespace onefold {

Draft::Draft(const Table& table, const ColumnChoices& choices, std::span<const PreparedCondition> conditions,
             std::span<const Group> groups, std::span<const Member> members, Progress& progress)
    : m_table(table), m_choices(choices), m_members(members),
      m_writes(conditions, groups, table.columnCount(), progress), m_groups(groups.begin(), groups.end())
{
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

void Draft::prefetchChosen(std::size_t at, std::size_t column) const
{
    constexpr std::size_t distance = 12;
    if (at + 2 * distance < m_members.size()) {
        if (const ColumnChoices::Value* chosen = chosenFor(m_members[at + 2 * distance], column)) {
            m_table.column(column).prefetchPlace(chosen->row);
        }
        if (const ColumnChoices::Value* chosen = chosenFor(m_members[at + distance], column)) {
            prefetch(m_table.cell(chosen->row, column).data());
        }
    }
}

Table Draft::rows(Progress& progress) const
{
    std::vector<Row> rows(m_members.size());
    std::ranges::transform(m_members, rows.begin(), &Member::row);
    const bool isEveryRow =
        rows.size() == m_table.rowCount() && std::ranges::adjacent_find(rows, std::greater_equal()) == rows.end();

    progress.begin("Writing the values", m_table.columnCount());
    std::vector<SharedColumn> columns(m_table.columnCount());
    parallelFor(columns.size(), [&](std::size_t index) {
        if (m_writes.touches(index) || !m_chosen[index].values.empty()) {
            columns[index] = std::make_shared<Column>(Column::generate(rows.size(), [&](Row at, std::string& text) {
                prefetchChosen(at, index);
                text += textOf(m_members[at], index);
            }));
        } else {
            columns[index] = isEveryRow ? m_table.sharedColumn(index)
                                        : std::make_shared<Column>(m_table.column(index).gathered(rows));
        }
        progress.advance();
    });
    Table result;
    for (std::size_t index = 0; index < columns.size(); ++index) {
        result.addColumn(m_table.names()[index], columns[index]);
        result.stateKind(index, m_table.statedKind(index));
    }
    return result;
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

std::vector<Dispute> Draft::disputes(std::span<const HandPicks::Value> picks) const
{
    std::set<std::pair<Row, std::optional<std::size_t>>> picked;
    for (const HandPicks::Value& pick : picks) {
        picked.emplace(pick.row, findColumn(m_table, pick.column));
    }
    std::vector<Dispute> disputes;
    for (std::size_t column = 0; column < m_chosen.size(); ++column) {
        Dispute dispute{m_table.names()[column]};
        const auto isOpen = [&](Row at) {
            return m_writes.last(m_members[at], column) == nullptr && !picked.contains({at, column});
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

std::vector<DroppedValue> Draft::dropped(const Table& result, Progress& progress) const
{
    constexpr std::size_t groupsAtOnce = 2048;
    std::vector<DroppedValue> all;
    progress.begin("Looking for dropped values", m_table.columnCount());
    for (std::size_t column = 0; column < m_table.columnCount(); ++column, progress.advance()) {
        if (!m_choices.values().isMerged(column)) {
            continue;
        }
        std::vector<std::vector<DroppedValue>> parts(m_groups.size() / groupsAtOnce + 1);
        parallelRanges(m_groups.size(), groupsAtOnce, [&](std::size_t begin, std::size_t end) {
            for (std::size_t group = begin; group < end; ++group) {
                prefetchAhead(m_table.column(column), m_groups, group);
                if (constexpr std::size_t ahead = 8; group + 2 * ahead < m_groups.size()) {
                    result.column(column).prefetchPlace(m_membersByGroup[group + 2 * ahead].front());
                    prefetch(result.cell(m_membersByGroup[group + ahead].front(), column).data());
                }
                addDropped(result, static_cast<std::uint32_t>(group), column, parts[begin / groupsAtOnce]);
            }
            progress.throwIfCancelled();
        });
        for (const std::vector<DroppedValue>& part : parts) {
            all.insert(all.end(), part.begin(), part.end());
        }
    }
    return all;
}

void Draft::addDropped(const Table& result, std::uint32_t group, std::size_t column,
                       std::vector<DroppedValue>& to) const
{
    thread_local std::vector<std::uint64_t> keptKeys;
    thread_local std::vector<std::pair<std::uint64_t, Row>> lost;
    const FieldValues& values = m_choices.values();
    const Row resultRow = m_membersByGroup[group].front();
    const std::string_view kept = trimmed(result.cell(resultRow, column));
    lost.clear();
    bool isListed = false;
    for (const Row row : m_groups[group]) {
        const std::string_view cell = trimmed(m_table.cell(row, column));
        if (cell.empty() || cell == kept || isBlank(cell)) {
            continue;
        }
        if (!std::exchange(isListed, true)) {
            listKept(result, group, column, keptKeys);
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
    std::ranges::stable_sort(lost, {}, &std::pair<std::uint64_t, Row>::first);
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
void Draft::listKept(const Table& result, std::uint32_t group, std::size_t column,
                     std::vector<std::uint64_t>& keys) const
{
    const FieldValues& values = m_choices.values();
    thread_local std::vector<Row> carried;
    carried.clear();
    keys.clear();
    bool isCombined = false;
    const std::span members = m_membersByGroup[group];
    for (const Row at : members) {
        for (const std::size_t sibling : values.siblingsOf(column)) {
            keys.push_back(values.keyOf(trimmed(result.cell(at, sibling)), column));
        }
        const ColumnChoices::Value* chosen = chosenFor(m_members[at], column);
        isCombined = isCombined || (chosen != nullptr && m_choices.survivorOf(column) >= Survivor::Joined &&
                                    result.cell(at, column) == m_choices.textOf(m_chosen[column], group, column));
    }
    if (const Member& first = m_members[members.front()];
        result.cell(members.front(), column) == textOf(first, column)) {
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
