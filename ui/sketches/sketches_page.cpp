#include "ui/sketches/sketches_page.h"

#include "ui/shell/export_button.h"
#include "ui/sketches/sketch_lists.h"
#include "ui/widgets/text.h"

#include <QLabel>

namespace onefold::ui {

void SketchesPage::useTable(TableId table)
{
    if (const TableInfo* info = workspace().findTable(table)) {
        m_state.set(m_state.withTable(*info), tr("Choose table"));
    }
}

void SketchesPage::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void SketchesPage::refresh()
{
    if (!isVisible()) {
        return;
    }
    if (workspace().findTable(m_state->table) == nullptr && !workspace().tables().empty()) {
        m_state.setWithoutUndo(m_state.withTable(workspace().tables().front()));
    }
    m_table.open(m_state->table);
    const FrequentSettings& settings = m_state->settings;
    if (m_table.isReady() && m_table.rows().isSameAs(m_builtFrom) && settings.sketch == m_builtWith &&
        settings.ignoresCase == m_builtIgnoringCase) {
        listItems();
    } else {
        buildSketches();
    }
}

void SketchesPage::buildSketches()
{
    m_builtFrom = m_table.isReady() ? m_table.rows() : Table();
    m_builtIgnoringCase = m_state->settings.ignoresCase;
    const SketchSettings before = std::exchange(m_builtWith, m_state->settings.sketch);
    const bool canBuild = m_table.isReady() && !m_builtWith.item.empty();
    m_lister.cancel();
    showReport(nullptr);
    if (canBuild) {
        m_builder.start(
            [table = m_builtFrom, settings = m_state->settings](Progress& progress) {
                const Table counted = countedTable(table, settings);
                return std::pair(counted,
                                 std::make_shared<const Sketches>(sketchTable(counted, settings.sketch, progress)));
            },
            [this](const std::pair<Table, SharedSketches>& built) {
                m_counted = built.first;
                m_lists->setGroups(built.second, m_builtWith.group.empty() ? tr("All rows") : tr("(blank)"));
            });
    } else {
        m_builder.cancel();
    }
    if (!canBuild || before.group != m_builtWith.group) {
        m_lists->setGroups(std::make_shared<const Sketches>(), {});
    }
}

void SketchesPage::listItems()
{
    if (m_builder.isRunning()) {
        return;
    }
    const TickedSketches& saved = m_lists->saved();
    m_check->setEnabled(m_lists->groups().hasAny() && !saved.hasAny());
    if (!m_lists->groups().hasAny() && !saved.hasAny()) {
        m_lister.cancel();
        showReport(nullptr);
        return;
    }
    m_lister.start(
        [request = SketchReport::Request{m_counted, m_state->settings, m_lists->groups(), saved,
                                         m_check->isChecked() && m_check->isEnabled()}](Progress& progress) {
            return std::make_shared<const SketchReport>(SketchReport::of(request, progress));
        },
        [this](std::shared_ptr<const SketchReport> report) { showReport(std::move(report)); });
}

void SketchesPage::showReport(std::shared_ptr<const SketchReport> report)
{
    m_report = std::move(report);
    m_bars->setChart(m_report ? std::shared_ptr<const ItemChart>(m_report, &m_report->chart)
                              : std::make_shared<const ItemChart>());
    m_save->setEnabled(m_report != nullptr);
    m_message->showProblem(m_table.problem());
    showRowsOf(noRow);
    if (!m_report) {
        m_summary->clear();
        m_export->clearResult();
        m_bars->setEmptyText(
            workspace().tables().empty() ? tr("Import a table, or load a sketch file, to see its most frequent values.")
            : m_builtWith.item.empty()   ? tr("Choose a column to count, and see its most frequent values.")
            : m_lists->groups().ticks.empty() ? QString()
                                              : tr("Tick a group or a saved sketch."));
        return;
    }
    const int decimals = m_report->merged.decimals();
    m_check->setVisible(m_report->largestError > 0 || m_check->isChecked());
    const QString counted = tr("%1 counted in %2")
                                .arg(formatUnits(m_report->merged.totalWeight(), decimals),
                                     formatCounted(m_report->sketchCount, tr("%1 sketch"), tr("%1 sketches")));
    m_summary->setText(m_report->largestError == 0
                           ? tr("%1 · exact").arg(counted)
                           : tr("%1 · error up to %2").arg(counted, formatUnits(m_report->largestError, decimals)));
    m_bars->setEmptyText(tr("No value to list."));
    m_export->setResult(resultName() + "_frequent", m_report->items, sourceVersions(), tr("Frequent values"));
    showInconclusive();
}

void SketchesPage::showInconclusive()
{
    if (m_report->inconclusiveCount == 0) {
        return;
    }
    const QString text = m_report->chart.itemColumn == 0
                             ? tr("Nothing is provably frequent: no lower bound exceeds the error.")
                             : tr("Nothing is provably frequent in %1: no lower bound exceeds the error.")
                                   .arg(formatCounted(m_report->inconclusiveCount, tr("%1 sketch"), tr("%1 sketches")));
    const bool canGrow = !m_report->groups.empty() && largerSize() > m_report->merged.size();
    m_message->showMessage(Severity::Warning, text,
                           canGrow ? tr("Try size %1").arg(formatCount(largerSize())) : QString());
}

std::uint64_t SketchesPage::largerSize() const
{
    return std::min(8 * m_report->merged.size(), FrequentSketch::largestSize);
}

void SketchesPage::showRowsOf(Row item)
{
    m_rowFinder.cancel();
    m_rowsTitle->setText(tr("Rows"));
    m_exportRows->clearResult();
    m_tidy->setEnabled(m_report && !m_report->groups.empty());
    m_blank->setEnabled(item != noRow && !m_report->groups.empty());
    if (item == noRow || m_report->groups.empty()) {
        m_rows->setTable({});
        m_rows->setEmptyText(item == noRow ? tr("Click a value to see its rows.")
                                           : tr("A saved sketch keeps no rows."));
        return;
    }
    const ItemChart& chart = m_report->chart;
    const std::string value(chart.shown.cell(item, chart.itemColumn));
    m_rowFinder.start(
        [table = m_builtFrom, counted = m_counted, settings = m_builtWith, report = m_report, item, value](Progress&) {
            const GroupNames own{std::string(report->items.cell(item, 0))};
            std::vector<Row> found =
                rowsOfItem(counted, settings, report->chart.itemColumn > 0 ? own : report->groups, value);
            Table rows = table.gathered(found);
            return std::pair(std::move(found), std::move(rows));
        },
        [this, value](const std::pair<std::vector<Row>, Table>& found) {
            const Table& rows = found.second;
            m_shownRows = found.first;
            const QString title = tr("%1 with “%2”").arg(formatRows(rows.rowCount()), toQString(value));
            m_rowsTitle->setText(title);
            m_rows->setEmptyText(tr("A saved sketch keeps no rows."));
            m_rows->setTable(rows);
            m_exportRows->setResult(resultName() + "_rows", rows, sourceVersions(), title);
        });
}

void SketchesPage::treatAsBlank()
{
    const ItemChart& chart = m_report->chart;
    const std::string value(chart.shown.cell(m_bars->currentRow(), chart.itemColumn));
    workspace().shared<TableCleaning>().stepsOf(m_state->table).update(tr("Treat as blank"), [&](CleaningSteps& steps) {
        const CleaningStep none{.kind = CleaningStep::Kind::TreatAsBlank, .columns = {m_builtWith.item}};
        // Last, since the value is one that the other steps have left.
        if (steps.empty() || steps.back().kind != none.kind || steps.back().columns != none.columns ||
            !steps.back().active) {
            steps.push_back(none);
        }
        steps.back().values.push_back(value);
    });
}

void SketchesPage::saveFile()
{
    const std::shared_ptr<const SketchReport> report = m_report;
    const auto path = workspace().dialogs().chooseSavePath(this, tr("Save the sketch"), toQString(resultName() + ".sk"),
                                                           tr("Sketches (*.sk)"));
    if (!path) {
        return;
    }
    const Output output{*path, {}, {m_table.stored().info().origin.location}};
    workspace().change(
        tr("Saving the sketch"),
        [report, output](Project&, Progress& progress) { writeSketchFile(report->merged, output, progress); }, this,
        [this, path] { workspace().messages().report(Severity::Success, tr("Saved %1").arg(toQString(*path))); });
}

std::string SketchesPage::resultName() const
{
    return m_report->groups.empty() ? "merged" : m_table.stored().info().name + '_' + m_builtWith.item;
}

std::vector<TableVersion> SketchesPage::sourceVersions() const
{
    return m_report->groups.empty() ? std::vector<TableVersion>() : std::vector{m_table.stored().info().version};
}

} // namespace onefold::ui
