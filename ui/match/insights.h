#pragma once

#include "core/match/mapping/test_line.h"
#include "core/workflow/tuning/match_views.h"
#include "ui/state/match_state.h"

namespace onefold::ui {

class ScoreChart;

/// How many pairs are listed above a threshold, and how many below.
inline constexpr std::size_t pairsEachSide = 100;

/// What the Match page works out from each result once its counts are on screen. Each part names the snapshot that it
/// is of, since it stays in view until its successor comes.
class Insights : public QObject {
    Q_OBJECT

public:
    struct Overview {
        SharedSnapshot snapshot;
        std::uint64_t matchingPairs = 0;
        std::uint64_t comparedPairs = 0; ///< By the histogram, so roughly.
        ScoreHistogram histogram;
        std::map<std::size_t, std::size_t> sizes;
        std::vector<Link> weakest;
    };
    struct Nearby {
        SharedSnapshot snapshot;
        Matches wider;
        std::vector<Link> misses;             ///< Best first.
        std::shared_ptr<const TestLine> line; ///< Of transformation weights, in place of `wider`.
    };
    struct Changes {
        SharedSnapshot snapshot; ///< Null with no baseline.
        MatchDifference difference;
        QString failure;
    };

    explicit Insights(Workspace& workspace);

    /// Nothing is worked out while nobody is looking.
    void setActive(bool active);

    /// Of transformation weights: the tests that the rules have, in order. The chosen one's line is the threshold.
    const std::vector<TestPlace>& tests() const { return m_tests; }
    std::size_t chosenTest() const { return m_chosenTest; }
    void chooseTest(std::size_t index);
    /// Keeps the chart's threshold and that of the settings the same.
    void link(ScoreChart& chart);

    const Overview& overview() const { return m_overview; }
    const Nearby& nearby() const { return m_nearby; }
    const Changes& changes() const { return m_changes; }

signals:
    void changed();
    /// The settings, or the choice among their tests.
    void thresholdChanged();

private:
    void follow();
    void findOverview();
    void findNearby();
    void findLine();
    void listTests();
    void findChanges();

    MatchState& m_state;
    TaskRunner m_runner;
    TaskRunner m_comparer;
    std::shared_ptr<Baseline> m_baseline;
    bool m_isActive = false;
    std::vector<TestPlace> m_tests;
    std::size_t m_chosenTest = 0;
    Overview m_overview;
    Nearby m_nearby;
    Changes m_changes;
};

} // namespace onefold::ui
