#include "ui/match/results/groups_panel.h"

#include "core/fields/differences.h"
#include "core/geo/located_table.h"
#include "core/text/column_names.h"
#include "ui/map/map_request.h"
#include "ui/match/results/last_groups.h"
#include "ui/shell/grid_memory.h"
#include "ui/tables/cell_fixing.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QScrollBar>

namespace onefold::ui {
namespace {

enum ViewColumn : std::size_t { CollectionColumn, ScoreColumn };

} // namespace

GroupsPanel::GroupsPanel(Workspace& workspace)
    : m_workspace(workspace), m_state(workspace.shared<MatchState>()), m_lister(workspace, tr("Listing the groups")),
      m_grid(named(new TableGrid(tr("Match groups")), "groups")),
      m_search(named(new QLineEdit, "searchGroups", tr("Search the groups"))),
      m_order(named(new QComboBox, "groupOrder", tr("Which groups to show first"))),
      m_controls(makePanel(makeRow({m_search, m_order}))),
      m_showOnMap(new QAction(icon("map"), tr("Show this group on the map"), this))
{
    m_search->setPlaceholderText(tr("Search"));
    m_search->setClearButtonEnabled(true);
    m_search->setMaximumWidth(space(36));
    m_order->addItems({tr("In order"), tr("Weakest first"), tr("Largest first"), tr("Unique records")});
    m_showOnMap->setObjectName(QStringLiteral("showOnMap"));
    m_grid->addAction(m_showOnMap);
    offerCellFix(workspace, *m_grid, [this](Row line) {
        const Run& run = *m_shown.snapshot;
        return shownRecord(run.tables, run.originals, run.recordOf(line));
    });
    arrangeColumns(workspace, *m_grid, "matchGroups");
    setLayout(makeColumn({withLastGroups(m_grid, m_state)}));

    connect(&m_state, &MatchState::snapshotChanged, this, &GroupsPanel::refill);
    connect(m_search, &QLineEdit::textChanged, this, &GroupsPanel::list);
    connect(m_order, &QComboBox::currentIndexChanged, this, &GroupsPanel::list);
    connect(m_grid, &TableGrid::currentRowChanged, this, &GroupsPanel::announce);
    connect(m_showOnMap, &QAction::triggered, this, &GroupsPanel::showOnMap);
    showLines({});
}

void GroupsPanel::fill()
{
    if (m_shown.snapshot == m_state.snapshot()) {
        announce();
    } else {
        list();
    }
}

void GroupsPanel::list()
{
    const SharedSnapshot snapshot = m_state.snapshot();
    if (!snapshot) {
        m_lister.cancel();
        showLines({});
        return;
    }
    m_lister.start(
        [snapshot, order = static_cast<CollectionOrder>(m_order->currentIndex()),
         search = m_search->text().trimmed().toStdString()](Progress& progress) {
            ListedLines listed = listLines(snapshot->result, snapshot->rows, order, search, progress);
            Table view = viewOf(*snapshot);
            Fields fields = fieldsOf(view);
            return Listing{snapshot, std::make_shared<const ListedLines>(std::move(listed)), std::move(view),
                           std::move(fields)};
        },
        [this](Listing listing) { showLines(std::move(listing)); });
}

Table GroupsPanel::viewOf(const Run& snapshot)
{
    const Table& rows = snapshot.rows;
    Table view;
    const auto add = [&](const QString& header, const char* column) {
        view.addColumn(header.toStdString(), rows.sharedColumn(requireColumn(rows, column)));
    };
    add(tr("Collection"), "CollectionNumber");
    // The first of a collection has no score of its own, and is known by its place.
    const Column& scores = rows.column(requireColumn(rows, "MatchScore"));
    view.addColumn(tr("Score").toStdString(), Column::generate(rows.rowCount(), [&](Row line, std::string& text) {
                       text = snapshot.result.lines[line].type == RecordType::Duplicate ? scores[line] : "";
                   }));
    const char* lastMatchColumn = snapshot.originals.isLink() ? "SourceType" : "ExpressMatched";
    return withComparedFirst(std::move(view), rows, requireColumn(rows, lastMatchColumn) + 1, snapshot.result.plan(),
                             snapshot.job.cleaning.empty() ? CleaningSteps() : snapshot.job.cleaning.front());
}

void GroupsPanel::showLines(Listing listing)
{
    // The grid lets go of the old lines before they are gone.
    const Listing old = std::exchange(m_shown, std::move(listing));
    const int scrolled = m_grid->horizontalScrollBar()->value();
    const RowList lines = m_shown.listed ? RowList(m_shown.listed, &m_shown.listed->lines) : nullptr;
    m_grid->setEmptyText(!lines                       ? tr("Groups of duplicates appear here.")
                         : m_search->text().isEmpty() ? tr("None. A lower threshold or another key may find some.")
                                                      : tr("Nothing has those words."));
    m_grid->setTable(m_shown.view, lines, [this](Row line, std::size_t column, int) { return look(line, column); });
    // In one table a line is a row, so its number means something.
    m_grid->verticalHeader()->setVisible(lines && !m_shown.snapshot->originals.isLink());
    if (lines && !lines->empty()) {
        m_grid->showRow(lines->front());
    }
    m_grid->horizontalScrollBar()->setValue(scrolled);
    announce();
}

CellLook GroupsPanel::look(Row line, std::size_t column) const
{
    const Placement& placement = m_shown.snapshot->result.lines[line];
    const bool isDuplicate = placement.type == RecordType::Duplicate;
    const bool isBanded = m_shown.listed->places[placement.collection].rank % 2 == 1;
    CellLook cell{.fill = isBanded ? std::optional(Tone::Band) : std::nullopt, .lineAbove = !isDuplicate};
    if (column <= ScoreColumn) {
        // A suspect's line is known by its collection, and a duplicate's by its score.
        cell.bold = column == (isDuplicate ? ScoreColumn : CollectionColumn);
        cell.text = cell.bold ? Tone::Text : Tone::Muted;
        cell.toolTip = QStringList{tr("Unique: it matches nothing"), tr("The first of its collection"),
                                   tr("Duplicate, with the score of its best link in the collection")}
                           .at(static_cast<int>(placement.type));
    } else if (isDuplicate) {
        const Row suspect = m_shown.listed->linesOf(placement.collection).front();
        cell.marks = marksAgainst(m_shown.view.cell(line, column), m_shown.view.cell(suspect, column),
                                  m_shown.fields[column].kind);
    }
    return cell;
}

std::span<const Row> GroupsPanel::currentCollection() const
{
    const Row line = m_grid->currentRow();
    if (!m_shown.snapshot || line >= m_shown.snapshot->result.lines.size()) {
        return {};
    }
    return m_shown.listed->linesOf(m_shown.snapshot->result.lines[line].collection);
}

void GroupsPanel::announce()
{
    const std::span<const Row> collection = currentCollection();
    m_showOnMap->setEnabled(!collection.empty() && findPlaceColumns(m_shown.snapshot->rows.names()));
    if (collection.empty()) {
        emit pairChosen(nullptr, {});
        return;
    }
    const MatchResult& result = m_shown.snapshot->result;
    Row line = m_grid->currentRow();
    if (line == collection.front()) {
        line = m_shown.listed->places[result.lines[line].collection].weakestLine;
    }
    emit pairChosen(result.matches.plan, {bestPartner(result, collection, line), result.lines[line].record});
}

void GroupsPanel::showOnMap()
{
    const std::span<const Row> lines = currentCollection();
    const QString title = tr("Collection %1").arg(toQString(m_shown.view.cell(lines.front(), CollectionColumn)));
    m_workspace.shared<MapRequest>().show(m_shown.snapshot->rows.gathered(lines), title);
}

} // namespace onefold::ui
