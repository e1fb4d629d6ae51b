#include "ui/consolidate/group_preview.h"

#include "core/text/column_names.h"
#include "ui/consolidate/consolidation_state.h"
#include "ui/consolidate/group_grid.h"
#include "ui/consolidate/reading_bar.h"
#include "ui/tables/cell_fixing.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QToolButton>

#include <numeric>

namespace onefold::ui {

GroupPreviewPane::GroupPreviewPane(Workspace& workspace, ConsolidationState& state)
    : m_state(state), m_place(named(makeHeading({}), "groupPlace")),
      m_filter(named(new QComboBox, "groupFilter", tr("Groups to step through"))),
      m_totals(named(makeMutedLabel(), "totals")), m_export(new ExportButton(workspace)),
      m_exportDropped(named(new ExportButton(workspace), "exportDropped", tr("Export the dropped values"))),
      m_obstacle(named(new MessageLabel, "obstacle")), m_grid(new GroupGrid)
{
    QAction* previous = addStep("previousGroup", tr("Previous group"), "left", Qt::ALT | Qt::Key_Left, -1);
    QAction* next = addStep("nextGroup", tr("Next group"), "right", Qt::ALT | Qt::Key_Right, 1);
    m_exportDropped->setText(tr("Dropped values"));
    m_grid->setObjectName("groupPreview");
    m_filter->addItems({tr("Groups that change"), tr("Groups that drop a value"), tr("All groups")});
    m_totals->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QBoxLayout* bar =
        makeRow({makeToolButton(previous), makeToolButton(next), m_place, m_filter, nullptr, m_export}, 2);
    QBoxLayout* foot = makeRow({m_totals, m_exportDropped}, 1.5);
    foot->setStretchFactor(m_totals, 1);
    setLayout(makeColumn({makePanel(bar), m_obstacle, new ReadingBar(state), m_grid, makePanel(foot)}, 0, 0));

    offerCellFix(workspace, *m_grid, [this](Row) {
        const auto cell = m_grid->currentCell();
        const SharedSnapshot run = m_state.snapshot();
        return cell && run && m_shown.run == m_state.preview().run
                   ? std::optional(shownRecord(run->tables, run->originals, run->recordOf(cell->first), {cell->second}))
                   : std::nullopt;
    });
    connect(m_filter, &QComboBox::activated, this, [this](int entry) {
        if (entry != DroppingInColumn) {
            m_filter->removeItem(DroppingInColumn);
        }
        listGroups();
    });
    connect(m_obstacle, &MessageLabel::actionClicked, this, [&workspace] { workspace.showPage(PageId::Match); });
    connect(&state, &ConsolidationState::previewChanged, this, &GroupPreviewPane::followRun);
}

QAction* GroupPreviewPane::addStep(const char* name, const QString& text, const char* iconName, QKeySequence key,
                                   int direction)
{
    auto* action = new QAction(icon(iconName), text, this);
    action->setObjectName(QLatin1String(name));
    action->setShortcut(key);
    addAction(action);
    connect(action, &QAction::triggered, this, [this, direction] {
        m_index += direction > 0 ? 1 : m_listed.size() - 1;
        showGroup();
    });
    return action;
}

void GroupPreviewPane::showGroupsThatDrop(const std::string& column)
{
    m_column = column;
    m_filter->removeItem(DroppingInColumn);
    m_filter->addItem(tr("Dropping %1").arg(toQString(column)));
    m_filter->setCurrentIndex(DroppingInColumn);
    m_group = 0;
    listGroups();
}

void GroupPreviewPane::followRun()
{
    m_shown = m_state.preview();
    if (std::optional<Exportable> result = m_state.exportable(); result && m_shown.run->disputes().empty()) {
        m_export->setResult(std::move(*result));
        m_exportDropped->setResult(m_state.droppedValues().value());
    } else {
        m_exportDropped->clearResult();
        m_export->clearResult();
    }
    if (m_state.needsMatch()) {
        m_obstacle->showMessage(
            Severity::Notice, tr("There are no groups yet. Find the duplicates first, or choose a column to group by."),
            tr("Go to Match"));
    } else {
        m_obstacle->showProblem(m_state.obstacle());
    }
    showTotals();
    listGroups();
}

void GroupPreviewPane::showTotals()
{
    if (!m_shown.run || !m_shown.rows.empty()) {
        m_totals->setText(m_shown.run ? tr("Counting…") : QString());
        return;
    }
    const ConsolidationCounts& counts = m_shown.counts;
    const std::size_t lost = std::reduce(counts.lostByColumn.begin(), counts.lostByColumn.end());
    m_totals->setText(tr("%1 in %2 · %3 → %4 · %5")
                          .arg(formatCounted(counts.changedCells, tr("%1 cell changes"), tr("%1 cells change")),
                               formatCounted(counts.changedGroups, tr("%1 group"), tr("%1 groups")),
                               formatCount(m_shown.run->consolidator().table().rowCount()),
                               formatRows(m_shown.run->resultRowCount()),
                               lost == 0 ? tr("nothing dropped")
                                         : formatCounted(lost, tr("%1 value dropped"), tr("%1 values dropped"))));
}

std::optional<std::size_t> GroupPreviewPane::filteredColumn() const
{
    return m_shown.run && m_filter->currentIndex() == DroppingInColumn
               ? findColumn(m_shown.run->consolidator().table(), m_column)
               : std::nullopt;
}

void GroupPreviewPane::listGroups()
{
    const ConsolidationCounts& counts = m_shown.counts;
    const int filter = m_filter->currentIndex();
    std::vector<bool> isListed = counts.isGroupChanged;
    if (filter == All || (filter == Changing && counts.changedGroups == 0)) {
        isListed.assign(isListed.size(), true);
    } else if (filter != Changing && m_shown.run) {
        // A column's count is that of its lost values, or if it has none, of its superseded ones.
        const std::optional<std::size_t> column = filteredColumn();
        const bool takesAny = column && counts.lostByColumn[*column] == 0;
        isListed.assign(isListed.size(), false);
        for (const DroppedValue& value : m_shown.run->dropped()) {
            if ((takesAny || value.loss == Loss::NoPlace) && (filter == Dropping || value.column == column)) {
                isListed[value.group] = true;
            }
        }
    }
    m_listed.clear();
    for (std::uint32_t group = 0; group < isListed.size(); ++group) {
        if (isListed[group]) {
            m_listed.push_back(group);
        }
    }
    m_index = static_cast<std::size_t>(std::ranges::lower_bound(m_listed, m_group) - m_listed.begin());
    showGroup();
}

void GroupPreviewPane::showGroup()
{
    if (m_listed.empty()) {
        m_place->setText(tr("Preview"));
        m_grid->setEmptyText(!m_shown.run                    ? QString()
                             : m_shown.run->groupCount() > 0 ? tr("No group drops such a value.")
                                                             : tr("No record is in a group."));
        m_grid->setTable({});
        return;
    }
    m_index %= m_listed.size();
    m_group = m_listed[m_index];
    const QString place = formatCount(m_index + 1);
    m_place->setText(m_shown.rows.empty() ? tr("Group %1 of %2").arg(place, formatCount(m_listed.size()))
                                          : tr("Group %1").arg(place));
    m_grid->showGroup(m_shown, m_group, filteredColumn());
}

} // namespace onefold::ui
