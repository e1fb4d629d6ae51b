#include "core/consolidate/group_batches.h"

#include "core/base/parallel.h"

#include <numeric>

namespace onefold {
namespace {

constexpr std::size_t cellsPerBatch = 4096;

void prefetchCells(const Table& table, std::span<const Group> groups)
{
    std::vector<Row> rows;
    for (const Group group : groups) {
        rows.insert(rows.end(), group.begin(), group.end());
    }
    for (std::size_t index = 0; index < table.columnCount(); ++index) {
        const Column& cells = table.column(index);
        std::ranges::for_each(rows, [&](Row row) { cells.prefetchPlace(row); });
        std::ranges::for_each(rows, [&](Row row) { prefetch(cells[row].data()); });
    }
}

void addDisputes(const Table& table, std::span<const Dispute> disputes, std::uint32_t firstGroup,
                 std::vector<Dispute>& to)
{
    const auto placeOf = [&](const Dispute& dispute) { return std::ranges::find(table.names(), dispute.column); };
    for (const Dispute& dispute : disputes) {
        auto whole = std::ranges::lower_bound(to, placeOf(dispute), {}, placeOf);
        if (whole == to.end() || whole->column != dispute.column) {
            whole = to.insert(whole, {dispute.column});
        }
        for (const std::uint32_t group : dispute.groups) {
            whole->groups.push_back(firstGroup + group);
        }
    }
}

} // namespace

GroupBatches::GroupBatches(const Table& table, std::span<const Group> groups, std::span<const Member> members,
                           std::span<const HandPicks::Value> picks)
    : m_table(table), m_groups(groups), m_members(members)
{
    Buffer<std::uint32_t> batchOfGroup(groups.size());
    std::size_t cells = 0;
    for (std::uint32_t group = 0; group < groups.size(); ++group) {
        batchOfGroup[group] = static_cast<std::uint32_t>(size());
        cells += groups[group].size() * table.columnCount();
        if (cells >= cellsPerBatch || group + 1 == groups.size()) {
            m_firstGroups.push_back(group + 1);
            cells = 0;
        }
    }
    const auto last = static_cast<std::uint32_t>(size());
    m_firstGroups.push_back(m_firstGroups.back());

    Buffer<std::uint32_t> batchOfMember(members.size());
    std::ranges::transform(members, batchOfMember.begin(), [&](const Member& member) {
        return member.group == noRow ? last + 1 : batchOfGroup[member.group];
    });
    for (const HandPicks::Value& pick : picks) {
        m_picks.emplace(pick.row, &pick);
        batchOfMember[pick.row] = std::min(batchOfMember[pick.row], last);
    }
    m_resultRows = RowGroups(batchOfMember, size() + 1);
}

GroupBatches::Batch GroupBatches::fetch(std::size_t index) const
{
    const std::uint32_t first = m_firstGroups[index];
    Batch batch{m_groups.subspan(first, m_firstGroups[index + 1] - first)};
    prefetchCells(m_table, batch.groups);
    for (const Row at : m_resultRows[index]) {
        for (auto [pick, end] = m_picks.equal_range(at); pick != end; ++pick) {
            batch.picks.push_back({static_cast<Row>(batch.members.size()), pick->second->column, pick->second->text});
        }
        Member& member = batch.members.emplace_back(m_members[at]);
        member.group -= member.group == noRow ? 0 : first;
    }
    return batch;
}

Consolidated GroupBatches::joined(std::vector<Consolidated> parts) const
{
    Consolidated whole{std::vector<ChangedCells>(m_table.columnCount())};
    parallelFor(whole.changes.size(), [&](std::size_t column) {
        std::vector<Column> texts;
        for (std::size_t index = 0; index < parts.size(); ++index) {
            ChangedCells& part = parts[index].changes[column];
            for (const Row at : part.rows) {
                whole.changes[column].rows.push_back(m_resultRows[index][at]);
            }
            texts.push_back(std::move(part.texts));
        }
        whole.changes[column].texts = Column::concatenate(texts);
    });

    std::vector<std::size_t> nextOfColumn(m_table.columnCount() + 1);
    for (const Consolidated& part : parts) {
        std::ranges::for_each(part.dropped, [&](const DroppedValue& value) { ++nextOfColumn[value.column + 1]; });
    }
    std::partial_sum(nextOfColumn.begin(), nextOfColumn.end(), nextOfColumn.begin());
    whole.dropped.resize(nextOfColumn.back());
    for (std::size_t index = 0; index < parts.size(); ++index) {
        for (DroppedValue value : parts[index].dropped) {
            value.group += m_firstGroups[index];
            value.resultRow = m_resultRows[index][value.resultRow];
            whole.dropped[nextOfColumn[value.column]++] = value;
        }
        addDisputes(m_table, parts[index].disputes, m_firstGroups[index], whole.disputes);
    }
    return whole;
}

} // namespace onefold
