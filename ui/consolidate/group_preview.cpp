#include "ui/consolidate/group_preview.h"

#include "core/rules/survivorship.h"
#include "core/text/column_names.h"
#include "ui/consolidate/consolidation_state.h"
#include "ui/consolidate/consolidation_words.h"
#include "ui/consolidate/reading_bar.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text.h"

#include <QAction>
#include <QBoxLayout>
#include <QCheckBox>
#include <QHeaderView>
#include <QLabel>
#include <QToolButton>

namespace onefold::ui {

GroupPreviewPane::GroupPreviewPane(Workspace& workspace, ConsolidationState& state)
    : m_state(state), m_place(named(makeHeading({}), "groupPlace")),
      m_changedOnly(named(new QCheckBox(tr("Only groups that change")), "changedOnly")),
      m_totals(named(makeMutedLabel(), "totals")), m_export(new ExportButton(workspace)),
      m_obstacle(named(new MessageLabel, "obstacle")),
      m_grid(named(new TableGrid(tr("The group before and after")), "groupPreview"))
{
    QAction* previous = addStep("previousGroup", tr("Previous group"), "left", Qt::ALT | Qt::Key_Left, -1);
    QAction* next = addStep("nextGroup", tr("Next group"), "right", Qt::ALT | Qt::Key_Right, 1);
    m_changedOnly->setChecked(true);
    m_grid->verticalHeader()->hide();
    m_totals->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_totals->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    QBoxLayout* bar =
        makeRow({makeToolButton(previous), makeToolButton(next), m_place, m_changedOnly, m_totals, m_export}, 2);
    bar->setStretchFactor(m_totals, 1);
    setLayout(makeColumn({makePanel(bar), m_obstacle, new ReadingBar(state), m_grid}, 0, 0));

    connect(m_changedOnly, &QCheckBox::clicked, this, [this] { moveTo(m_index, 1); });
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
        const std::size_t count = m_shown.counts.isGroupChanged.size();
        moveTo(direction > 0 ? m_index + 1 : m_index + count - 1, direction);
    });
    return action;
}

void GroupPreviewPane::followRun()
{
    if (std::optional<Exportable> result = m_state.exportable()) {
        m_export->setResult(std::move(*result));
    } else {
        m_export->clearResult();
    }
    if (m_state.needsMatch()) {
        m_obstacle->showMessage(
            Severity::Notice, tr("There are no groups yet. Find the duplicates first, or choose a column to group by."),
            tr("Go to Match"));
    } else {
        m_obstacle->showProblem(m_state.obstacle());
    }
    m_shown = m_state.preview();
    showTotals();
    moveTo(m_index, 1);
}

void GroupPreviewPane::showTotals()
{
    if (!m_shown.run) {
        m_totals->clear();
        return;
    }
    const ConsolidationCounts& counts = m_shown.counts;
    m_totals->setText(tr("%1 in %2 · %3 → %4")
                          .arg(formatCounted(counts.changedCells, tr("%1 cell changes"), tr("%1 cells change")),
                               formatCounted(counts.changedGroups, tr("%1 group"), tr("%1 groups")),
                               formatCount(m_shown.run->consolidator().table().rowCount()),
                               formatRows(m_shown.run->result().rowCount())));
}

void GroupPreviewPane::moveTo(std::size_t group, int direction)
{
    const std::vector<bool>& isChanged = m_shown.counts.isGroupChanged;
    const std::size_t count = isChanged.size();
    m_index = count == 0 ? 0 : group % count;
    while (m_changedOnly->isChecked() && m_shown.counts.changedGroups > 0 && !isChanged[m_index]) {
        m_index = (direction > 0 ? m_index + 1 : m_index + count - 1) % count;
    }
    showGroup();
}

void GroupPreviewPane::showGroup()
{
    if (!m_shown.run || m_shown.run->groupCount() == 0) {
        m_place->setText(tr("Preview"));
        m_grid->setEmptyText(m_shown.run ? tr("No record is in a group.") : QString());
        m_grid->setTable({});
        return;
    }
    m_group = m_shown.run->preview(m_index);
    m_place->setText(tr("Group %1 of %2").arg(formatCount(m_index + 1), formatCount(m_shown.run->groupCount())));
    m_grid->setTable({}); // So that the columns fit this group.
    m_grid->setTable(tableOfGroup(), RowList(),
                     [this](Row row, std::size_t column, int) { return lookOf(row, column); });
    // The match columns would fill half the view, so they go last.
    QHeaderView* header = m_grid->horizontalHeader();
    for (int column = 1; m_state.usesMatch() && column < header->count(); ++column) {
        const std::string& name = m_grid->table().names()[static_cast<std::size_t>(column)];
        if (isBookkeepingColumn(name) && !findColumn(m_state.setup().headers().suspects, name)) {
            header->moveSection(header->visualIndex(column), header->count() - 1);
        }
    }
}

/// A line for each record before, one for each after, and two for where the values of the first of those came from.
Table GroupPreviewPane::tableOfGroup() const
{
    const Table& source = m_shown.run->consolidator().table();
    const bool isBuilt = m_shown.run->consolidator().settings().mode == ConsolidationMode::BestOfBreed;
    Column labels;
    for (const Row row : m_group.rows) {
        labels.append(tr("Row %1").arg(formatCount(row + 1)).toStdString());
    }
    for (const std::uint32_t place : m_group.survivors) {
        labels.append(
            (isBuilt ? tr("Result") : tr("Row %1 after").arg(formatCount(m_group.rows[place] + 1))).toStdString());
    }
    labels.append(tr("From").toStdString());
    labels.append(tr("By").toStdString());
    Table table;
    table.addColumn("", std::move(labels));
    for (std::size_t column = 0; column < source.columnCount(); ++column) {
        Column cells = source.column(column).gathered(m_group.rows);
        const TracedValue* written = &m_group.after.front()[column];
        for (const std::vector<TracedValue>& record : m_group.after) {
            cells.append(record[column].text);
            written = record[column].action && !written->action ? &record[column] : written;
        }
        for (const QString& part : originOf(*written)) {
            cells.append(part.toStdString());
        }
        table.addColumn(source.names()[column], std::move(cells));
    }
    return table;
}

std::array<QString, 2> GroupPreviewPane::originOf(const TracedValue& value) const
{
    if (value.isHandPicked) {
        return {QString(), tr("Chosen in Review")};
    }
    if (!value.action) {
        return {};
    }
    const std::size_t index = value.action->condition;
    return {value.source == noRow ? QString() : tr("Row %1").arg(formatCount(value.source + 1)),
            ConsolidationWords::reason(m_shown.run->consolidator().settings().conditions[index], index)};
}

CellLook GroupPreviewPane::lookOf(Row row, std::size_t column) const
{
    const std::size_t before = m_group.rows.size();
    const bool isAfter = row >= before && row < before + m_group.after.size();
    CellLook look{.lineAbove = row == before || row == before + m_group.after.size()};
    if (column == 0 || row >= before + m_group.after.size()) {
        look.text = isAfter ? Tone::Text : Tone::Muted;
        look.bold = isAfter;
        return look;
    }
    if (!isAfter) {
        const auto isSource = [&](const auto& record) {
            return record[column - 1].action && record[column - 1].source == m_group.rows[row];
        };
        look.fill = std::ranges::any_of(m_group.after, isSource) ? std::optional(Tone::Band) : std::nullopt;
        return look;
    }
    const TracedValue& value = m_group.after[row - before][column - 1];
    const std::string_view own =
        m_shown.run->consolidator().table().cell(m_group.rows[m_group.survivors[row - before]], column - 1);
    if (value.text != own) {
        const auto [record, rule] = originOf(value);
        look.fill = Tone::GoodFill;
        look.bold = true;
        look.toolTip = tr("Was “%1”\n%2\n%3").arg(toQString(own), rule, record).trimmed();
    }
    return look;
}

} // namespace onefold::ui
