#include "ui/consolidate/group_grid.h"

#include "core/consolidate/choices.h"
#include "ui/consolidate/consolidation_words.h"
#include "ui/widgets/text.h"

#include <QHeaderView>

#include <set>

namespace onefold::ui {
namespace {

constexpr std::size_t mostRecords = 100;

} // namespace

GroupGrid::GroupGrid() : TableGrid(tr("The group before and after"))
{
    verticalHeader()->hide();
}

void GroupGrid::showGroup(const ConsolidationPreview& preview, std::size_t group, std::optional<std::size_t> leading)
{
    m_run = preview.run;
    m_wholeRows = preview.rows;
    m_group = m_run->preview(group);
    m_resultCount = std::min(m_group.after.size(), mostRecords);
    m_records = m_group.rows;
    if (m_records.size() > mostRecords) {
        std::set<Row> losers;
        for (const DroppedValue& value : m_group.dropped) {
            if (leading ? value.column == *leading : value.loss == Loss::NoPlace) {
                losers.insert(value.row);
            }
        }
        std::ranges::stable_partition(m_records, [&](Row row) { return losers.contains(row); });
        m_records.resize(mostRecords);
    }
    orderLines(leading);
    setTable({}); // So that the columns fit this group.
    setTable(tableOfGroup(), RowList(), [this](Row line, std::size_t place, int) {
        // The name, the records, the results and the reason.
        const std::size_t firstResult = 1 + m_records.size();
        CellLook look = place == 0 || place == firstResult + m_resultCount ? CellLook{.text = Tone::Muted}
                        : place < firstResult ? lookOfRecord(m_records[place - 1], m_lines[line])
                                              : lookOfResult(place - firstResult, m_lines[line]);
        look.lineAbove = line > 0 && line == m_differingCount;
        return look;
    });
    // However many records there are, what survives stays in view.
    QHeaderView* header = horizontalHeader();
    if (m_resultCount == 1) {
        header->moveSection(header->count() - 1, 1);
        header->moveSection(header->count() - 1, 1);
    }
}

std::optional<std::pair<Row, std::string>> GroupGrid::currentCell() const
{
    const auto place = static_cast<std::size_t>(currentIndex().column());
    if (currentRow() == noRow || place == 0 || place > m_records.size()) {
        return std::nullopt;
    }
    const Row row = m_records[place - 1];
    return std::pair(m_wholeRows.empty() ? row : m_wholeRows[row],
                     m_run->consolidator().table().names()[m_lines[currentRow()]]);
}

void GroupGrid::orderLines(std::optional<std::size_t> leading)
{
    const Table& source = m_run->consolidator().table();
    enum Urgency { Leading, Loses, Differs, Agrees, Added };
    std::vector<Urgency> urgencies;
    m_lines.clear();
    for (std::size_t column = 0; column < source.columnCount(); ++column) {
        const bool differs = std::ranges::any_of(
            m_group.rows, [&](Row row) { return source.cell(row, column) != m_group.after.front()[column].text; });
        urgencies.push_back(isAddedColumn(source.names()[column]) ? Added : differs ? Differs : Agrees);
        m_lines.push_back(column);
    }
    for (const DroppedValue& value : m_group.dropped) {
        urgencies[value.column] = value.column == leading       ? Leading
                                  : value.loss == Loss::NoPlace ? Loses
                                                                : urgencies[value.column];
    }
    std::ranges::stable_sort(m_lines, {}, [&](std::size_t column) { return urgencies[column]; });
    m_differingCount = static_cast<std::size_t>(std::ranges::count_if(urgencies, [](Urgency u) { return u < Agrees; }));
}

Table GroupGrid::tableOfGroup() const
{
    const Table& source = m_run->consolidator().table();
    Table table;
    const auto add = [&](const QString& name, const auto& textOf) {
        Column cells;
        for (const std::size_t column : m_lines) {
            cells.append(textOf(column));
        }
        table.addColumn(name.toStdString(), std::move(cells));
    };
    add(tr("Column"), [&](std::size_t column) { return source.names()[column]; });
    for (const Row row : m_records) {
        add(tr("Row %1").arg(numberOf(row)), [&](std::size_t column) { return source.cell(row, column); });
    }
    const bool isBuilt = m_run->consolidator().settings().mode == ConsolidationMode::BestOfBreed;
    for (std::size_t record = 0; record < m_resultCount; ++record) {
        add(isBuilt ? tr("Survivor") : tr("Row %1 after").arg(numberOf(m_group.rows[m_group.survivors[record]])),
            [&](std::size_t column) { return m_group.after[record][column].text; });
    }
    add(tr("Why"), [&](std::size_t column) { return reasonFor(column).toStdString(); });
    return table;
}

QString GroupGrid::numberOf(Row row) const
{
    return formatCount((m_wholeRows.empty() ? row : m_wholeRows[row]) + 1);
}

QString GroupGrid::reasonFor(std::size_t column) const
{
    for (const std::vector<TracedValue>& record : m_group.after) {
        if (const std::optional<ActionPlace>& action = record[column].action) {
            return ConsolidationWords::sentence(m_run->consolidator().settings().conditions[action->condition]);
        }
    }
    const Reason reason = m_group.after.front()[column].reason;
    return reason == Reason::Master && m_group.after.size() > 1 ? QString() : toQString(wordsFor(reason));
}

CellLook GroupGrid::lookOfResult(std::size_t record, std::size_t column) const
{
    const TracedValue& value = m_group.after[record][column];
    const std::string_view own = m_run->consolidator().table().cell(m_group.rows[m_group.survivors[record]], column);
    if (value.text == own) {
        return {};
    }
    const QString from = value.source == noRow ? QString() : tr("From row %1").arg(numberOf(value.source));
    return {.fill = Tone::GoodFill,
            .toolTip = tr("%1\nWas “%2”\n%3").arg(toQString(value.text), toQString(own), from).trimmed()};
}

CellLook GroupGrid::lookOfRecord(Row row, std::size_t column) const
{
    const std::string_view text = m_run->consolidator().table().cell(row, column);
    const auto dropped = std::ranges::find_if(m_group.dropped, [&](const DroppedValue& value) {
        return value.column == column && m_run->consolidator().table().cell(value.row, column) == text;
    });
    if (dropped == m_group.dropped.end()) {
        return {};
    }
    if (dropped->loss != Loss::NoPlace) {
        return {.text = Tone::Muted, .toolTip = tr("%1\nSuperseded").arg(toQString(text))};
    }
    return {.fill = Tone::DangerFill, .bold = true, .toolTip = tr("%1\nDropped: it has no place").arg(toQString(text))};
}

} // namespace onefold::ui
