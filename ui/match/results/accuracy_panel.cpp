#include "ui/match/results/accuracy_panel.h"

#include "core/learn/mapping_accuracy.h"
#include "core/workflow/files/input.h"
#include "ui/match/results/accuracy_chart.h"
#include "ui/match/results/pair_grid.h"
#include "ui/widgets/column_picker.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace onefold::ui {

namespace {

AccuracyReport measure(const Insights::Nearby& nearby, const TruthSource& truth, Progress& progress)
{
    const Run& run = *nearby.snapshot;
    if (!truth.column.empty()) {
        return run.mapping ? measureAccuracy(*run.mapping, *nearby.line, truth, progress)
                           : measureAccuracy(run.result, nearby.wider, truth, run.decisions, progress);
    }
    const std::vector<LabelledPair> labels = labelsOf(run.decisions, run.originals);
    return run.mapping ? measureAccuracy(*run.mapping, nearby.line->place, labels, progress)
                       : measureAccuracy(run.result.plan(), labels);
}

} // namespace

TruthSource readTruth(const TuningNotes& notes, Progress& progress)
{
    if (notes.truthFile.empty()) {
        return {notes.truthColumn};
    }
    Table file = readInput({.location = notes.truthFile}, progress).rows;
    if (file.columnCount() < 2) {
        throw Error("A truth file has the records’ ids in its first column, and what each one is in another.");
    }
    std::string column = notes.truthColumn.empty() ? file.names()[1] : notes.truthColumn;
    return {std::move(column), std::move(file)};
}

AccuracyPanel::AccuracyPanel(Workspace& workspace, Insights& insights)
    : m_workspace(workspace), m_setup(workspace.shared<MatchSetup>()), m_insights(insights),
      m_measurer(workspace, tr("Measuring accuracy")),
      m_truth(named(new ColumnPicker(tr("Truth"), tr("Review decisions")), "truthColumn")),
      m_file(named(makeButton({}), "truthFile")), m_figures(named(makeHeading({}), "accuracy")),
      m_chart(named(new AccuracyChart, "accuracyCurve", tr("Precision, recall and F1 by threshold"))),
      m_wrong(named(new PairGrid(tr("Pairs that the rule gets wrong"), tr("Mistake"), *this), "wrongPairs"))
{
    m_truth->setToolTip(tr("A truth column has one value for all the records of one entity."));
    m_figures->setWordWrap(true);
    QBoxLayout* choice = makeRow({makeMutedLabel(tr("Against")), m_truth, m_file});
    choice->setStretchFactor(m_truth, 1);
    QBoxLayout* column = makeColumn({m_figures, m_chart}, 2, 1.5);
    column->insertLayout(0, choice);
    column->setStretchFactor(m_chart, 1);
    column->addStretch(0);
    QWidget* side = makePanel(column);
    side->setFixedWidth(space(105));
    setLayout(makeRow({side, makeDivider(Qt::Vertical), m_wrong}, 0, 0));

    connect(&m_setup, &MatchSetup::notesChanged, this, &AccuracyPanel::refill);
    insights.link(*m_chart);
    connect(&insights, &Insights::changed, this, &AccuracyPanel::refill);
    connect(&m_measurer, &TaskRunner::failed, this, &AccuracyPanel::showNothing);
    connect(m_file, &QPushButton::clicked, this, &AccuracyPanel::chooseFile);
    connect(m_truth, &ColumnPicker::picked, this, [this](const std::string& name) {
        m_setup.notes().update(tr("Choose the truth"), [&](TuningNotes& notes) {
            notes.truthColumn = name;
            notes.truthFile = name.empty() ? "" : notes.truthFile;
        });
    });
}

void AccuracyPanel::chooseFile()
{
    std::optional<std::string> path = std::string();
    if (m_setup.notes()->truthFile.empty()) {
        path =
            m_workspace.dialogs().chooseFile(this, tr("The Truth"), tr("Tables (*.csv *.tsv *.xlsx);;All files (*)"));
    }
    if (path) {
        m_setup.notes().update(tr("Choose the truth"), [&](TuningNotes& notes) {
            notes.truthFile = *path;
            notes.truthColumn.clear();
        });
    }
}

void AccuracyPanel::fill()
{
    const TuningNotes& notes = m_setup.notes().get();
    const bool isOfFile = !notes.truthFile.empty();
    m_file->setText(isOfFile ? tr("Forget the file") : tr("A file…"));
    m_file->setToolTip(isOfFile ? plainToolTip(toQString(notes.truthFile))
                                : tr("A table with the records’ ids first, and then what each one is"));
    if (!isOfFile) {
        m_truth->setColumns(m_setup.headers().suspects.names());
        m_truth->setColumn(notes.truthColumn);
    }
    const Insights::Nearby& nearby = m_insights.nearby();
    if (!nearby.snapshot || (nearby.snapshot->mapping && !nearby.line)) {
        showNothing({});
    } else if (!isOfFile && notes.truthColumn.empty() && nearby.snapshot->decisions == Constraints()) {
        showNothing(tr("Review some groups, or choose a truth column or file."));
    } else {
        m_measurer.start(
            [nearby, notes](Progress& progress) {
                const TruthSource truth = readTruth(notes, progress);
                return std::pair(truth, measure(nearby, truth, progress));
            },
            [this, plan = nearby.snapshot->result.matches.plan](const auto& measured) {
                if (const TruthSource& truth = measured.first; truth.file) {
                    m_truth->setColumns({truth.file->names().begin() + 1, truth.file->names().end()});
                    m_truth->setColumn(truth.column);
                }
                showReport(plan, measured.second);
            });
    }
}

void AccuracyPanel::showNothing(const QString& reason)
{
    m_measurer.cancel();
    m_figures->clear();
    m_chart->hide();
    m_wrong->setEmptyText(reason);
    m_wrong->setPairs(nullptr, {});
}

void AccuracyPanel::showReport(const std::shared_ptr<const Plan>& plan, const AccuracyReport& report)
{
    constexpr std::size_t mostListed = 1000;
    m_figures->setText(AccuracyChart::describe(report.accuracy));
    m_chart->setCurve(report.curve);
    m_chart->setVisible(m_chart->threshold().has_value());
    std::vector<PairGrid::Entry> entries;
    for (const auto& [pair, isSame] : std::span(report.wrong).first(std::min(report.wrong.size(), mostListed))) {
        entries.push_back({pair, isSame ? tr("Missed") : tr("False match"), isSame ? Tone::Warning : Tone::Danger});
    }
    m_wrong->setEmptyText(tr("The rule gets none of them wrong."));
    m_wrong->setPairs(plan, entries);
}

} // namespace onefold::ui
