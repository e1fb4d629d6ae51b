#include "ui/match/results/accuracy_panel.h"

#include "core/learn/mapping_accuracy.h"
#include "ui/match/results/accuracy_chart.h"
#include "ui/match/results/pair_grid.h"
#include "ui/widgets/column_picker.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QLabel>

namespace onefold::ui {

namespace {

AccuracyReport measure(const Insights::Nearby& nearby, const std::string& truth, Progress& progress)
{
    const Run& run = *nearby.snapshot;
    if (!truth.empty()) {
        return run.mapping ? measureAccuracy(*run.mapping, *nearby.line, truth, progress)
                           : measureAccuracy(run.result, nearby.wider, truth, progress);
    }
    const std::vector<LabelledPair> labels = labelsOf(run.decisions, run.originals);
    return run.mapping ? measureAccuracy(*run.mapping, nearby.line->place, labels, progress)
                       : measureAccuracy(run.result.plan(), labels);
}

} // namespace

AccuracyPanel::AccuracyPanel(Workspace& workspace, Insights& insights)
    : m_setup(workspace.shared<MatchSetup>()), m_insights(insights), m_measurer(workspace, tr("Measuring accuracy")),
      m_truth(named(new ColumnPicker(tr("Truth"), tr("Review decisions")), "truthColumn")),
      m_figures(named(makeHeading({}), "accuracy")),
      m_chart(named(new AccuracyChart, "accuracyCurve", tr("Precision, recall and F1 by threshold"))),
      m_wrong(named(new PairGrid(tr("Pairs that the rule gets wrong"), tr("Mistake"), *this), "wrongPairs"))
{
    m_truth->setToolTip(tr("A truth column has one value for all the records of one entity."));
    m_figures->setWordWrap(true);
    QBoxLayout* choice = makeRow({makeMutedLabel(tr("Measure against")), m_truth});
    choice->setStretchFactor(m_truth, 1);
    QBoxLayout* column = makeColumn({m_figures, m_chart}, 2, 1.5);
    column->insertLayout(0, choice);
    column->setStretchFactor(m_chart, 1);
    column->addStretch(0);
    QWidget* side = makePanel(column);
    side->setFixedWidth(space(90));
    setLayout(makeRow({side, makeDivider(Qt::Vertical), m_wrong}, 0, 0));

    connect(&m_setup, &MatchSetup::notesChanged, this, &AccuracyPanel::refill);
    insights.link(*m_chart);
    connect(&insights, &Insights::changed, this, &AccuracyPanel::refill);
    connect(&m_measurer, &TaskRunner::failed, this, &AccuracyPanel::showNothing);
    connect(m_truth, &ColumnPicker::picked, this, [this](const std::string& name) {
        m_setup.notes().update(tr("Choose the truth"), [&](TuningNotes& notes) { notes.truthColumn = name; });
    });
}

void AccuracyPanel::fill()
{
    const std::string truth = m_setup.notes()->truthColumn;
    m_truth->setColumns(m_setup.headers().suspects.names());
    m_truth->setColumn(truth);
    const Insights::Nearby& nearby = m_insights.nearby();
    if (!nearby.snapshot || (nearby.snapshot->mapping && !nearby.line)) {
        showNothing({});
    } else if (truth.empty() && nearby.snapshot->decisions == Constraints()) {
        showNothing(tr("Review some groups, or choose a truth column."));
    } else {
        m_measurer.start([nearby, truth](Progress& progress) { return measure(nearby, truth, progress); },
                         [this, plan = nearby.snapshot->result.matches.plan](const AccuracyReport& report) {
                             showReport(plan, report);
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
    m_chart->show();
    std::vector<PairGrid::Entry> entries;
    for (const auto& [pair, isSame] : std::span(report.wrong).first(std::min(report.wrong.size(), mostListed))) {
        entries.push_back({pair, isSame ? tr("Missed") : tr("False match"), isSame ? Tone::Warning : Tone::Danger});
    }
    m_wrong->setEmptyText(tr("The rule gets none of them wrong."));
    m_wrong->setPairs(plan, entries);
}

} // namespace onefold::ui
