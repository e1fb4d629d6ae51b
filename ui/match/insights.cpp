#include "ui/match/insights.h"

#include "ui/state/freed_on_worker.h"
#include "ui/state/match_keeper.h"
#include "ui/widgets/charts/score_chart.h"

#include <cmath>
#include <numeric>

namespace onefold::ui {

Insights::Insights(Workspace& workspace)
    : m_state(workspace.shared<MatchState>()), m_runner(workspace, tr("Looking near the threshold")),
      m_comparer(workspace, tr("Comparing with the baseline"))
{
    connect(&m_state, &MatchState::snapshotChanged, this, &Insights::follow);
    // The next run needs the matcher and the cores.
    connect(&m_state, &MatchState::outdated, &m_runner, &TaskRunner::cancel);
    connect(&m_state.setup(), &MatchSetup::notesChanged, this, &Insights::findChanges);
    connect(&m_state.setup(), &MatchSetup::changed, this, &Insights::listTests);
    listTests();
    connect(&m_runner, &TaskRunner::failed, this, [this] {
        // Lower thresholds may give too many matches to hold. The result itself stands.
        m_nearby = {m_state.snapshot(), m_state.snapshot()->result.matches};
        emit changed();
    });
    connect(&m_comparer, &TaskRunner::failed, this, [this](const QString& text) {
        m_changes = {.failure = text};
        emit changed();
    });
}

void Insights::setActive(bool active)
{
    m_isActive = active;
    follow();
}

void Insights::follow()
{
    if (!m_state.snapshot()) {
        m_runner.cancel();
        m_overview = {};
        m_nearby = {};
    } else if (m_isActive && m_state.isCurrent() && m_nearby.snapshot != m_state.snapshot()) {
        m_state.snapshot()->mapping ? findLine() : findOverview();
    }
    findChanges();
}

void Insights::findOverview()
{
    m_runner.start(
        [snapshot = m_state.snapshot()](Progress& progress) {
            const Matches& matches = snapshot->result.matches;
            const ScoreHistogram histogram = scoreHistogram(matches, progress);
            const double compared = std::reduce(histogram.pairs.begin(), histogram.pairs.end());
            return Overview{snapshot,
                            matches.pairCount(),
                            static_cast<std::uint64_t>(std::llround(compared)),
                            histogram,
                            collectionSizes(snapshot->result),
                            weakestMatches(matches, pairsEachSide)};
        },
        [this](Overview overview) {
            m_overview = std::move(overview);
            findNearby();
            emit changed();
        });
}

void Insights::findNearby()
{
    m_runner.start(
        [matcher = m_state.matcher(), snapshot = m_overview.snapshot](Progress& progress) {
            const Surroundings found = surroundingsOf(*matcher, snapshot->result.matches, progress);
            Nearby nearby{snapshot, found.wider};
            for (const Link& miss :
                 std::span(found.nearMisses).first(std::min(found.nearMisses.size(), pairsEachSide))) {
                const RecordPair pair = examplePair(*found.wider.plan, miss.pair());
                nearby.misses.push_back({pair.suspect, pair.candidate, miss.score});
            }
            return nearby;
        },
        [this](Nearby nearby) {
            m_state.keeper().offer(nearby.snapshot, nearby.wider);
            m_nearby = std::move(nearby);
            emit changed();
        });
}

void Insights::listTests()
{
    m_tests.clear();
    const std::vector<MappingRule>& rules = m_state.setup().mapping().rules;
    for (std::size_t rule = 0; m_state.setup().usesMapping() && rule < rules.size(); ++rule) {
        for (std::size_t test = 0; test < rules[rule].tests.size(); ++test) {
            m_tests.push_back({rule, test});
        }
    }
    m_chosenTest = m_chosenTest < m_tests.size() ? m_chosenTest : 0;
    emit thresholdChanged();
}

void Insights::chooseTest(std::size_t index)
{
    m_chosenTest = index;
    m_nearby = {};
    emit thresholdChanged();
    follow();
}

void Insights::link(ScoreChart& chart)
{
    MatchSetup& setup = m_state.setup();
    const auto show = [this, &chart, &setup] {
        const RuleNode& rule = setup.settings().rule;
        chart.setThreshold(!m_tests.empty() ? std::optional(100 * setup.mapping().testAt(m_tests[m_chosenTest]).value)
                           : !setup.usesMapping() && rule.goesByScore() ? std::optional(rule.threshold)
                                                                        : std::nullopt);
    };
    connect(this, &Insights::thresholdChanged, &chart, show);
    connect(&chart, &ScoreChart::thresholdEdited, this, [this, &setup](double threshold) {
        const QString text = tr("Move the threshold");
        if (m_tests.empty()) {
            setup.settingsBinding().edit(text, [&](MatchSettings& settings) { settings.rule.threshold = threshold; });
        } else {
            setup.mappingBinding().edit(
                text, [&](MappingSettings& mapping) { mapping.testAt(m_tests[m_chosenTest]).value = threshold / 100; });
        }
    });
    show();
}

void Insights::findLine()
{
    if (m_tests.empty()) {
        m_overview = {};
        m_nearby = {};
        return;
    }
    m_runner.start(
        [snapshot = m_state.snapshot(), mapper = m_state.mapper(), place = m_tests[m_chosenTest]](Progress& progress) {
            const auto line = makeFreedOnWorker<TestLine>();
            *line = lineOf(*mapper, *snapshot->mapping, place, progress);
            Overview overview{snapshot, snapshot->result.matches.pairCount(), snapshot->mapping->comparedCount,
                              line->histogram(), collectionSizes(snapshot->result)};
            Nearby nearby{.snapshot = snapshot, .line = line};
            for (const LinePair& one : line->nearest(pairsEachSide)) {
                (one.isMapped(line->test) ? overview.weakest : nearby.misses)
                    .push_back({one.pair.suspect, one.pair.candidate, 100 * one.score});
            }
            std::ranges::reverse(overview.weakest);
            return std::pair(overview, nearby);
        },
        [this](const std::pair<Overview, Nearby>& found) {
            std::tie(m_overview, m_nearby) = found;
            emit changed();
        });
}

void Insights::findChanges()
{
    const std::optional<Job> pinned = m_state.setup().baseline();
    if (!pinned || !m_state.snapshot()) {
        m_comparer.cancel();
        m_changes = {};
        if (!pinned) {
            m_baseline.reset();
        }
        emit changed();
    } else if (m_isActive) {
        if (!m_baseline) {
            m_baseline = makeFreedOnWorker<Baseline>();
        }
        m_comparer.start(
            [baseline = m_baseline, pinned = *pinned, snapshot = m_state.snapshot()](Progress& progress) {
                return Changes{snapshot, baseline->compare(pinned, *snapshot, progress)};
            },
            [this](Changes changes) {
                m_changes = std::move(changes);
                emit changed();
            });
    }
}

} // namespace onefold::ui
