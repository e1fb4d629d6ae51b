#include "ui/match/results/pair_grid.h"

#include "core/fields/differences.h"
#include "core/workflow/tuning/match_views.h"
#include "ui/match/results/result_panel.h"

#include <QHeaderView>

namespace onefold::ui {

PairGrid::PairGrid(const QString& accessibleName, QString labelHeader, ResultPanel& panel)
    : TableGrid(accessibleName), m_labelHeader(std::move(labelHeader)), m_panel(panel)
{
    verticalHeader()->hide();
    connect(this, &TableGrid::currentRowChanged, this, &PairGrid::announce);
}

PairGrid::Listing PairGrid::listingOf(std::shared_ptr<const Plan> plan, std::span<const Entry> entries,
                                      const QString& labelHeader)
{
    Listing listing{std::move(plan)};
    if (!listing.plan) {
        return listing;
    }
    Column labels;
    std::vector<Row> records;
    for (const Entry& entry : entries) {
        listing.pairs.push_back(entry.pair);
        listing.tones.push_back(entry.tone);
        labels.append(entry.label.toStdString());
        labels.append("");
        records.insert(records.end(), {entry.pair.suspect, entry.pair.candidate});
    }
    listing.view.addColumn(labelHeader.toStdString(), std::move(labels));
    listing.view = withComparedFirst(listing.view, listing.plan->tables.gathered(records), 0, *listing.plan);
    listing.fields = fieldsOf(listing.view);
    return listing;
}

void PairGrid::setPairs(std::shared_ptr<const Plan> plan, const std::vector<Entry>& entries, std::size_t current)
{
    setListing(listingOf(std::move(plan), entries, m_labelHeader), current);
}

void PairGrid::setListing(Listing listing, std::size_t current)
{
    m_listing = std::move(listing);
    setTable(m_listing.view, RowList(), [this](Row row, std::size_t column, int) { return look(row, column); });
    showRow(static_cast<Row>(2 * current));
    scrollTo(currentIndex(), PositionAtCenter);
    announce();
}

std::optional<Row> PairGrid::recordIn(Row row, const MatchTables& tables) const
{
    if (!m_listing.plan || !areSame(m_listing.plan->tables, tables)) {
        return std::nullopt;
    }
    const RecordPair pair = m_listing.pairs.at(row / 2);
    return row % 2 == 0 ? pair.suspect : pair.candidate;
}

CellLook PairGrid::look(Row row, std::size_t column) const
{
    const bool isFirst = row % 2 == 0;
    CellLook cell{.fill = row / 2 % 2 == 1 ? std::optional(Tone::Band) : std::nullopt, .lineAbove = isFirst && row > 0};
    if (column == 0) {
        cell.text = m_listing.tones[row / 2];
    } else if (!isFirst) {
        cell.marks =
            marksAgainst(table().cell(row, column), table().cell(row - 1, column), m_listing.fields[column].kind);
    }
    return cell;
}

void PairGrid::announce()
{
    const std::size_t entry = currentRow() / 2;
    const bool isOnPair = entry < m_listing.pairs.size();
    emit m_panel.pairChosen(isOnPair ? m_listing.plan : nullptr, isOnPair ? m_listing.pairs[entry] : RecordPair());
}

} // namespace onefold::ui
