#include "core/consolidate/consolidation_run.h"

#include "core/base/parallel.h"
#include "core/consolidate/choices.h"
#include "core/table/cell_bytes.h"
#include "core/text/column_names.h"
#include "core/text/normalize.h"

#include <numeric>
#include <set>

namespace onefold {
namespace {

std::vector<std::string> sourcesIn(const Consolidator& consolidator, std::span<const Group> groups)
{
    constexpr std::size_t most = 40;
    const Table& table = consolidator.table();
    const auto column = findColumn(table, sourceColumn(consolidator.fields(), consolidator.settings().survivorship));
    std::set<std::string_view> sources;
    for (std::size_t index = 0; column && index < groups.size() && sources.size() < most; ++index) {
        for (const Row row : groups[index]) {
            sources.insert(trimmed(table.cell(row, *column)));
        }
    }
    sources.erase("");
    return {sources.begin(), sources.end()};
}

} // namespace

ConsolidationRun::ConsolidationRun(const Table& table, Groups groups, const ConsolidationSettings& settings,
                                   Progress& progress, Purpose purpose)
    : m_consolidator(table, settings, progress), m_given(std::move(groups))
{
    chooseMasters(progress);
    listEveryRow();
    for (const HandPicks::Value& value : m_given.values) {
        const std::uint32_t group = m_members[value.row].group;
        m_picked.emplace(group == noRow ? value.row : m_groups[group].front(), value);
    }
    Table added;
    if (settings.mode == ConsolidationMode::Filter) {
        listKept(progress);
    } else if (settings.mode == ConsolidationMode::BestOfBreed) {
        listBestOfBreed();
        added.addColumn("CollectionRecordType", Column());
    }
    m_written = m_consolidator.written(m_groups, m_members, pickedCells(), progress, purpose);
    m_resultNames = withAddedColumns(std::move(added), m_consolidator.table().gathered({}), progress).names();
}

const Table& ConsolidationRun::result() const
{
    const std::scoped_lock turn(m_resultTurn);
    if (!m_result) {
        const Table& source = m_consolidator.table();
        const std::size_t added = m_resultNames.size() - source.columnCount();
        std::vector<SharedColumn> columns(m_resultNames.size());
        parallelFor(columns.size(), [&](std::size_t index) {
            columns[index] = index < added ? std::make_shared<Column>(recordTypes()) : resultColumn(index - added);
        });
        m_result.emplace();
        for (std::size_t index = 0; index < columns.size(); ++index) {
            m_result->addColumn(m_resultNames[index], columns[index]);
            m_result->stateKind(index, index < added ? std::nullopt : source.statedKind(index - added));
        }
    }
    return *m_result;
}

SharedColumn ConsolidationRun::resultColumn(std::size_t column) const
{
    const SharedColumn& own = m_consolidator.table().sharedColumn(column);
    const ChangedCells& changed = changes(column);
    if (changed.rows.empty() && m_members.size() == own->size() &&
        std::ranges::adjacent_find(m_members, std::greater_equal(), &Member::row) == m_members.end()) {
        return own;
    }
    std::vector<bool> isChanged(m_members.size());
    Buffer<Row> changeOf(m_members.size());
    for (Row change = 0; change < changed.rows.size(); ++change) {
        isChanged[changed.rows[change]] = true;
        changeOf[changed.rows[change]] = change;
    }
    const auto cells = std::make_shared<Column>();
    cells->reserve(m_members.size(), own->byteCount() + changed.texts.byteCount());
    for (std::size_t at = 0; at < m_members.size(); ++at) {
        if (constexpr std::size_t ahead = 16; at + 2 * ahead < m_members.size()) {
            own->prefetchPlace(m_members[at + 2 * ahead].row);
            prefetch((*own)[m_members[at + ahead].row].data());
        }
        const std::string_view text = isChanged[at] ? changed.texts[changeOf[at]] : (*own)[m_members[at].row];
        copyPadded(text, cells->extend(text.size()));
    }
    return cells;
}

void ConsolidationRun::chooseMasters(Progress& progress)
{
    m_groups.resize(m_given.list.size());
    m_masters.resize(m_groups.size());
    progress.begin("Choosing records", m_groups.size());
    parallelRanges(m_groups.size(), 2048, [&](std::size_t begin, std::size_t end) {
        for (std::size_t index = begin; index < end; ++index) {
            std::vector<Row>& rows = m_given.list[index].rows;
            m_groups[index] = rows;
            m_masters[index] = m_consolidator.masterOf(rows, m_given.list[index].hasMaster);
            if (m_given.masterWinsTies) {
                const auto master = rows.begin() + std::exchange(m_masters[index], 0);
                std::rotate(rows.begin(), master, master + 1);
            }
        }
        progress.advance(end - begin);
    });
}

void ConsolidationRun::listEveryRow()
{
    m_members.resize(m_consolidator.table().rowCount());
    m_isGrouped.resize(m_members.size());
    for (Row row = 0; row < m_members.size(); ++row) {
        m_members[row].row = row;
    }
    for (std::uint32_t group = 0; group < m_groups.size(); ++group) {
        for (std::uint32_t place = 0; place < m_groups[group].size(); ++place) {
            m_members[m_groups[group][place]] = {m_groups[group][place], group, place};
            m_isGrouped[m_groups[group][place]] = true;
        }
    }
}

void ConsolidationRun::listKept(Progress& progress)
{
    std::vector<Selection> kept(m_groups.size());
    parallelRanges(m_groups.size(), 2048, [&](std::size_t begin, std::size_t end) {
        for (std::size_t group = begin; group < end; ++group) {
            kept[group] = survivorsOf(group);
        }
        progress.throwIfCancelled();
    });
    std::erase_if(m_members, [&](const Member& member) {
        return member.group != noRow && !std::ranges::binary_search(kept[member.group], member.place);
    });
}

/// Each group takes the place of its first row.
void ConsolidationRun::listBestOfBreed()
{
    const bool keepsOriginals = m_consolidator.settings().keepOriginalRecords;
    const Buffer<Member> everyRow = std::exchange(m_members, {});
    m_members.reserve(everyRow.size() + m_groups.size());
    for (const Member& member : everyRow) {
        if (member.group == noRow) {
            m_members.push_back(member);
        } else if (member.place == 0) {
            const Group group = m_groups[member.group];
            const std::uint32_t master = m_masters[member.group];
            m_members.push_back({group[master], member.group, master});
            for (std::size_t at = 0; keepsOriginals && at < group.size(); ++at) {
                m_members.push_back({group[at]});
            }
        }
    }
}

Column ConsolidationRun::recordTypes() const
{
    Column types;
    Row master = noRow;
    for (const Member& member : m_members) {
        if (member.group != noRow) {
            master = member.row;
            types.append("BestOfBreed");
        } else {
            types.append(!m_isGrouped[member.row] ? "" : member.row == master ? "Primary" : "Secondary");
        }
    }
    return types;
}

Selection ConsolidationRun::survivorsOf(std::size_t index) const
{
    const ConsolidationSettings& settings = m_consolidator.settings();
    if (settings.mode == ConsolidationMode::Sync) {
        Selection all;
        selectAll(m_groups[index], all);
        return all;
    }
    const bool keepsSeveral = settings.mode == ConsolidationMode::Filter && settings.removeDuplicates;
    return keepsSeveral ? m_consolidator.keptOf(m_groups[index]) : Selection{m_masters[index]};
}

/// The hand-picked values, at the rows of the result.
std::vector<HandPicks::Value> ConsolidationRun::pickedCells() const
{
    std::vector<HandPicks::Value> cells;
    for (Row at = 0; at < m_members.size() && !m_picked.empty(); ++at) {
        const Member& member = m_members[at];
        const bool isKeptOriginal = member.group == noRow && m_isGrouped[member.row];
        const auto [begin, end] =
            m_picked.equal_range(member.group == noRow ? member.row : m_groups[member.group].front());
        for (auto value = begin; value != end && !isKeptOriginal; ++value) {
            cells.push_back({at, value->second.column, value->second.text});
        }
    }
    return cells;
}

std::vector<Row> ConsolidationRun::survivorRows() const
{
    std::vector<Row> rows;
    for (Row at = 0; at < m_members.size(); ++at) {
        const Member& member = m_members[at];
        if (member.group == noRow ? !m_isGrouped[member.row] : member.place == m_masters[member.group]) {
            rows.push_back(at);
        }
    }
    return rows;
}

GroupPreview ConsolidationRun::preview(std::size_t group) const
{
    const RecordGroup& given = m_given.list.at(group);
    std::vector<HandPicks::Value> picks;
    for (auto [value, end] = m_picked.equal_range(given.rows.front()); value != end; ++value) {
        picks.push_back(value->second);
    }
    const Selection survivors = survivorsOf(group);
    TracedGroup traced = m_consolidator.traced(given.rows, survivors, picks);
    return {given.name, given.rows, survivors, std::move(traced.records), std::move(traced.dropped)};
}

Table ConsolidationRun::droppedTable(const Column* ids) const
{
    const Table& source = m_consolidator.table();
    const Fields& fields = m_consolidator.fields();
    if (const auto id = std::ranges::find(fields, FieldKind::RecordId, &Field::kind);
        ids == nullptr && id != fields.end()) {
        ids = &source.column(requireColumn(source, id->column));
    }
    const auto idOf = [ids](Row row) { return ids != nullptr ? std::string((*ids)[row]) : std::to_string(row + 1); };
    std::vector<DroppedValue> values = dropped();
    std::ranges::stable_sort(values, {}, &DroppedValue::resultRow);
    Table table;
    const auto add = [&](const auto& textOf) {
        table.addColumn(droppedColumns.at(table.columnCount()),
                        Column::generate(values.size(), [&](Row at, std::string& text) { text = textOf(values[at]); }));
    };
    using Value = const DroppedValue&;
    add([&](Value value) { return m_given.list[value.group].name; });
    add([&](Value value) { return idOf(masterOf(value.group)); });
    add([&](Value value) { return idOf(value.row); });
    add([&](Value value) { return source.names()[value.column]; });
    add([&](Value value) { return trimmed(source.cell(value.row, value.column)); });
    const Table& merged = result();
    const std::size_t added = merged.columnCount() - source.columnCount();
    add([&](Value value) { return merged.cell(value.resultRow, added + value.column); });
    add([&](Value value) { return nameOf(value.loss); });
    return table;
}

ConsolidationCounts ConsolidationRun::counts(Progress& progress) const
{
    const Table& source = m_consolidator.table();
    ConsolidationCounts counts{.changesByColumn = std::vector<std::size_t>(source.columnCount()),
                               .lostByColumn = std::vector<std::size_t>(source.columnCount()),
                               .supersededByColumn = std::vector<std::size_t>(source.columnCount()),
                               .sources = sourcesIn(m_consolidator, m_groups),
                               .isGroupChanged = std::vector<bool>(m_groups.size())};
    if (m_consolidator.settings().mode == ConsolidationMode::Filter) {
        for (std::size_t group = 0; group < m_groups.size(); ++group) {
            counts.isGroupChanged[group] = survivorsOf(group).size() < m_groups[group].size();
        }
    }
    for (const DroppedValue& value : dropped()) {
        ++(value.loss == Loss::NoPlace ? counts.lostByColumn : counts.supersededByColumn)[value.column];
        counts.isGroupChanged[value.group] = counts.isGroupChanged[value.group] || value.loss == Loss::NoPlace;
    }
    for (std::size_t column = 0; column < source.columnCount(); ++column) {
        progress.throwIfCancelled();
        for (const Row at : changes(column).rows) {
            if (const Member& member = m_members[at]; member.group != noRow) {
                ++counts.changesByColumn[column];
                counts.isGroupChanged[member.group] = true;
            }
        }
    }
    counts.changedCells = std::reduce(counts.changesByColumn.begin(), counts.changesByColumn.end());
    counts.changedGroups =
        static_cast<std::size_t>(std::count(counts.isGroupChanged.begin(), counts.isGroupChanged.end(), true));
    return counts;
}

} // namespace onefold
