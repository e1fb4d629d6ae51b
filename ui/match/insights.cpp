#include "ui/match/insights.h"

#include "ui/state/freed_on_worker.h"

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
        findOverview();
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
            m_nearby = std::move(nearby);
            emit changed();
        });
}

void Insights::findChanges()
{
    const std::optional<MatchSettings>& pinned = m_state.setup().notes()->rule.baseline;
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
                return Changes{snapshot, baseline->compare(pinned, snapshot->result.matches, progress)};
            },
            [this](Changes changes) {
                m_changes = std::move(changes);
                emit changed();
            });
    }
}

} // namespace onefold::ui
