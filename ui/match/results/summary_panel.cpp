#include "ui/match/results/summary_panel.h"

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

SummaryPanel::SummaryPanel(Workspace& workspace, Insights& insights)
    : m_state(workspace.shared<MatchState>()), m_insights(insights),
      m_headline(named(makeHeading({}, 1.3), "headline")), m_change(named(makeLabel(), "change")),
      m_counts(named(makeMutedLabel(), "counts")),
      m_test(named(new QComboBox, "chartedTest", tr("The comparison to chart"))),
      m_histogram(named(new ScoreHistogramChart, "histogram", tr("Pairs by score, with the threshold"))),
      m_caption(makeMutedLabel()), m_sizes(named(makeLabel(), "sizes")),
      m_charts(makePanel(makeColumn({m_test, m_histogram, m_caption, m_sizes}, 0, 1)))
{
    m_change->setToolTip(tr("Matching pairs gained and lost since the baseline"));
    m_caption->setFont(scaledFont(0.9));
    for (QLabel* label : {m_counts, m_caption, m_sizes}) {
        label->setWordWrap(true);
    }
    QBoxLayout* column = makeColumn({m_counts, makeRunMessage(m_state), m_charts}, 3, 1.5);
    column->insertLayout(0, makeRow({m_headline, nullptr, m_change, makePinButton(m_state.setup())}));
    column->setStretchFactor(m_charts, 1);
    column->addStretch(0);
    setLayout(column);

    m_grace.setSingleShot(true);
    m_grace.setInterval(200);
    m_test->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    insights.link(*m_histogram);
    connect(m_test, &QComboBox::activated, &insights, &Insights::chooseTest);
    connect(&insights, &Insights::thresholdChanged, this, &SummaryPanel::listTests);
    listTests();
    connect(&m_grace, &QTimer::timeout, this, &SummaryPanel::showCounts);
    connect(&m_grace, &QTimer::timeout, this, &SummaryPanel::showInsights);
    connect(&m_state, &MatchState::changed, this, &SummaryPanel::showState);
    connect(&insights, &Insights::changed, this, &SummaryPanel::showInsights);
    showState();
}

void SummaryPanel::showState()
{
    if (!m_state.isPending() || m_state.estimate() || !m_state.snapshot()) {
        m_grace.stop();
        showCounts();
    } else if (!m_grace.isActive()) {
        m_grace.start();
    }
    showInsights();
}

void SummaryPanel::showCounts()
{
    if (const auto& estimate = m_state.estimate(); estimate && m_state.setup().usesMapping()) {
        m_headline->setText(tr("About %1 mapped pairs").arg(formatRoughly(estimate->matchingPairs)));
        m_counts->setText(tr("Estimated from a sample. The exact count follows…"));
    } else if (estimate && estimate->isExact) {
        m_headline->setText(formatCounted(estimate->collections, tr("%1 collection"), tr("%1 collections")));
        m_counts->setText(tr("%1, as last time. The rest of the groups follow…")
                              .arg(formatCounted(estimate->duplicates, tr("%1 duplicate"), tr("%1 duplicates"))));
    } else if (estimate) {
        // A sample can miss the suspects of a few very large collections.
        const std::uint64_t collections =
            std::max<std::uint64_t>(estimate->collections, estimate->duplicates > 0 ? 1 : 0);
        m_headline->setText((collections == 1 ? tr("About %1 collection") : tr("About %1 collections"))
                                .arg(formatRoughly(collections)));
        m_counts->setText(tr("Estimated from a sample: %1 duplicates. The exact count follows…")
                              .arg(formatRoughly(estimate->duplicates)));
    } else if (m_state.isCurrent() && m_state.snapshot()->mapping) {
        const MappingResult& mapping = *m_state.snapshot()->mapping;
        m_headline->setText(formatCounted(mapping.mapped.size(), tr("%1 mapped pair"), tr("%1 mapped pairs")));
        m_counts->setText(tr("%1 undecided").arg(formatCount(mapping.undecided.size())));
    } else if (m_state.isCurrent()) {
        const MatchResult& result = m_state.snapshot()->result;
        m_headline->setText(formatCounted(result.collectionCount, tr("%1 collection"), tr("%1 collections")));
        m_counts->setText(tr("%1 among %2")
                              .arg(formatCounted(result.duplicateCount, tr("%1 duplicate"), tr("%1 duplicates")),
                                   formatCounted(result.tables().recordCount(), tr("%1 record"), tr("%1 records"))));
    } else {
        m_headline->setText(m_state.isPending() ? tr("Matching…") : tr("No result yet"));
        m_counts->setText(QStringLiteral(" "));
    }
}

void SummaryPanel::listTests()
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
    m_test->setVisible(m_test->count() > 0);
}

QString SummaryPanel::describeSizes(const std::map<std::size_t, std::size_t>& sizes)
{
    constexpr std::size_t largestNamed = 4;
    QStringList parts;
    std::size_t larger = 0;
    for (const auto& [size, count] : sizes) {
        if (size <= largestNamed) {
            parts << tr("%1 of %2").arg(formatCount(count), formatCount(size));
        } else {
            larger += count;
        }
    }
    if (larger > 0) {
        parts << tr("%1 larger (up to %2)").arg(formatCount(larger), formatCount(sizes.rbegin()->first));
    }
    return parts.isEmpty() ? QString() : tr("Sizes: %1").arg(parts.join(QStringLiteral(" · ")));
}

void SummaryPanel::showInsights()
{
    const Insights::Overview& overview = m_insights.overview();
    m_charts->setVisible(overview.snapshot != nullptr);
    m_histogram->setHistogram(overview.histogram);
    m_sizes->setText(describeSizes(overview.sizes));
    if (m_state.isPending() && !m_grace.isActive()) {
        m_caption->setText(tr("The bars and groups are still those of the earlier settings."));
    } else if (overview.snapshot) {
        const QString text =
            tr("%1 of %2 pairs match.").arg(formatCount(overview.matchingPairs), formatRoughly(overview.comparedPairs));
        m_caption->setToolTip(tr("Every pair of records counts here. The Keys tab counts identical records as one."));
        m_caption->setText(overview.histogram.isSampled.any() ? tr("%1 Pale bars rest on a sample.").arg(text) : text);
    }

    const Insights::Changes& changes = m_insights.changes();
    m_change->setText(changes.snapshot ? tr("+%1 −%2").arg(formatCount(changes.difference.gained),
                                                           formatCount(changes.difference.lost))
                                       : QString());
}

} // namespace onefold::ui
