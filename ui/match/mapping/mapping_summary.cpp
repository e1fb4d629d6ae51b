#include "ui/match/mapping/mapping_summary.h"

#include "ui/match/mapping/mapping_words.h"
#include "ui/match/results/run_status.h"
#include "ui/match/results/score_histogram_chart.h"
#include "ui/theme/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/rule_words.h"
#include "ui/widgets/text.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QToolButton>

namespace onefold::ui {

MappingSummary::MappingSummary(Workspace& workspace, MappingInsights& insights)
    : m_state(workspace.shared<MatchState>()), m_insights(insights),
      m_headline(named(makeHeading({}, 1.3), "headline")), m_change(named(makeLabel(), "change")),
      m_counts(named(makeMutedLabel(), "counts")),
      m_test(named(new QComboBox, "chartedTest", tr("The comparison to chart"))),
      m_chart(named(new ScoreHistogramChart, "histogram", tr("Pairs by their score in this column"))),
      m_caption(makeMutedLabel()), m_charts(makePanel(makeColumn({m_test, m_chart, m_caption}, 0, 1)))
{
    m_change->setToolTip(tr("Mapped pairs gained and lost since the baseline"));
    m_caption->setFont(scaledFont(0.9));
    m_caption->setWordWrap(true);
    m_counts->setWordWrap(true);
    m_test->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    QBoxLayout* column = makeColumn({m_counts, makeRunMessage(m_state), m_charts}, 3, 1.5);
    column->insertLayout(0, makeRow({m_headline, nullptr, m_change, makePinButton(m_state.setup())}));
    column->setStretchFactor(m_charts, 1);
    column->addStretch(0);
    setLayout(column);

    connect(&m_state, &MatchState::changed, this, &MappingSummary::showCounts);
    connect(&insights, &MappingInsights::testsChanged, this, &MappingSummary::listTests);
    connect(&insights, &MappingInsights::lineChanged, this, &MappingSummary::showLine);
    connect(&insights, &MappingInsights::changesFound, this, &MappingSummary::showChanges);
    connect(m_test, &QComboBox::activated, &insights, &MappingInsights::chooseTest);
    insights.link(*m_chart);
    showCounts();
    listTests();
    showLine();
}

void MappingSummary::showChanges()
{
    const auto& changes = m_insights.changes();
    m_change->setText(changes
                          ? tr("+%1 −%2").arg(formatCount(changes->gained.size()), formatCount(changes->lost.size()))
                          : QString());
}

void MappingSummary::showCounts()
{
    m_headline->setEnabled(!m_state.isPending() || !m_state.mapping() || m_state.estimate());
    if (const auto& estimate = m_state.estimate()) {
        m_headline->setText(tr("About %1 mapped pairs").arg(formatRoughly(estimate->matchingPairs)));
        m_counts->setText(tr("Estimated from a sample. The exact count follows…"));
    } else if (m_state.mapping()) {
        const MappingResult& result = m_state.mapping()->result;
        m_headline->setText(formatCounted(result.mapped.size(), tr("%1 mapped pair"), tr("%1 mapped pairs")));
        m_counts->setText(tr("%1 undecided · %2 compared")
                              .arg(formatCount(result.undecided.size()), formatRoughly(result.comparedCount)));
    } else {
        m_headline->setText(m_state.isPending() ? tr("Matching…") : tr("No result yet"));
        m_counts->clear();
    }
}

void MappingSummary::listTests()
{
    m_test->clear();
    for (const TestPlace place : m_insights.tests()) {
        const ScoreTest& test = m_state.setup().mapping().testAt(place);
        m_test->addItem(tr("Rule %1: %2 %3 %4")
                            .arg(formatCount(place.rule + 1), toQString(test.column),
                                 RuleWords::comparisons().at(static_cast<int>(test.comparison)),
                                 MappingWords::score(test.value)));
    }
    m_test->setCurrentIndex(static_cast<int>(m_insights.chosenTest()));
}

void MappingSummary::showLine()
{
    const MappingInsights::Line& line = m_insights.line();
    m_charts->setVisible(line.snapshot != nullptr);
    m_chart->setHistogram(line.histogram);
    const QString text = tr("The pairs that this line can map, by score × 100.");
    m_caption->setText(line.histogram.isSampled.any() ? tr("%1 Pale bars rest on a sample.").arg(text) : text);
}

} // namespace onefold::ui
