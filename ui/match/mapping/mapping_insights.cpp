#include "ui/match/mapping/mapping_insights.h"

#include "ui/match/insights.h"
#include "ui/state/freed_on_worker.h"
#include "ui/widgets/charts/score_chart.h"

namespace onefold::ui {

MappingInsights::MappingInsights(Workspace& workspace)
    : m_state(workspace.shared<MatchState>()), m_runner(workspace, tr("Looking near the line")),
      m_comparer(workspace, tr("Comparing with the baseline"))
{
    connect(&m_state, &MatchState::snapshotChanged, this, [this] { setActive(m_isActive); });
    // The next run needs the mapper and the cores.
    connect(&m_state, &MatchState::outdated, &m_runner, &TaskRunner::cancel);
    connect(&m_state.setup(), &MatchSetup::changed, this, &MappingInsights::listTests);
    connect(&m_state.setup(), &MatchSetup::notesChanged, this, &MappingInsights::findChanges);
    listTests();
}

void MappingInsights::setActive(bool active)
{
    m_isActive = active;
    findLine();
    findChanges();
}

void MappingInsights::listTests()
{
    m_tests.clear();
    const std::vector<MappingRule>& rules = m_state.setup().mapping().rules;
    for (std::size_t rule = 0; rule < rules.size(); ++rule) {
        for (std::size_t test = 0; test < rules[rule].tests.size(); ++test) {
            m_tests.push_back({rule, test});
        }
    }
    m_chosen = m_chosen < m_tests.size() ? m_chosen : 0;
    emit testsChanged();
}

void MappingInsights::chooseTest(std::size_t index)
{
    m_chosen = index;
    emit testsChanged();
    findLine();
}

void MappingInsights::link(ScoreChart& chart)
{
    const auto follow = [this, &chart] {
        const MappingSettings& mapping = m_state.setup().mapping();
        chart.setThreshold(m_tests.empty() ? std::nullopt
                                           : std::optional(100 * mapping.testAt(m_tests[m_chosen]).value));
    };
    connect(this, &MappingInsights::testsChanged, &chart, follow);
    connect(&chart, &ScoreChart::thresholdEdited, this, [this](double threshold) {
        m_state.setup().mappingBinding().edit(tr("Move the threshold"), [&](MappingSettings& mapping) {
            mapping.testAt(m_tests.at(m_chosen)).value = threshold / 100;
        });
    });
    follow();
}

void MappingInsights::findLine()
{
    const SharedMapping snapshot = m_state.mapping();
    if (!snapshot || m_tests.empty()) {
        m_runner.cancel();
        m_line = {};
        emit lineChanged();
    } else if (m_isActive && snapshot->result.settings == m_state.setup().mapping()) {
        m_runner.start(
            [snapshot, mapper = m_state.mapper(), place = m_tests[m_chosen]](Progress& progress) {
                const auto line = makeFreedOnWorker<TestLine>();
                *line = lineOf(*mapper, snapshot->result, place, progress);
                return Line{snapshot, line, line->histogram(), line->nearest(pairsEachSide)};
            },
            [this](Line line) {
                m_line = std::move(line);
                emit lineChanged();
            });
    }
}

void MappingInsights::findChanges()
{
    const std::optional<MappingSettings>& pinned = m_state.setup().notes()->mapping.baseline;
    if (!pinned) {
        m_baseline.reset();
    } else if (!m_baseline) {
        m_baseline = makeFreedOnWorker<MappingBaseline>();
    }
    if (!pinned || !m_state.mapping()) {
        m_comparer.cancel();
        m_changes.reset();
        emit changesFound();
    } else if (m_isActive) {
        m_comparer.start([baseline = m_baseline, pinned = *pinned, snapshot = m_state.mapping()](
                             Progress& progress) { return baseline->compare(pinned, snapshot->result, progress); },
                         [this](MappingDifference difference) {
                             m_changes = std::make_shared<const MappingDifference>(std::move(difference));
                             emit changesFound();
                         });
    }
}

} // namespace onefold::ui
