#pragma once

#include "core/match/mapping/test_line.h"
#include "core/workflow/tuning/mapping_views.h"
#include "ui/state/match_state.h"

namespace onefold::ui {

class ScoreChart;

/// What the Match page works out from each mapping once its counts are on screen, as Insights does for a rule.
class MappingInsights : public QObject {
    Q_OBJECT

public:
    /// Of the chosen test.
    struct Line {
        SharedMapping snapshot; ///< Null while there is no result, or no test.
        std::shared_ptr<const TestLine> pairs;
        ScoreHistogram histogram;
        std::vector<LinePair> nearest;
    };

    explicit MappingInsights(Workspace& workspace);

    /// Nothing is worked out while nobody is looking.
    void setActive(bool active);

    /// All that the rules have, in order.
    const std::vector<TestPlace>& tests() const { return m_tests; }
    /// An index into tests(), unless there are none.
    std::size_t chosenTest() const { return m_chosen; }
    void chooseTest(std::size_t index);
    /// Makes the chart's threshold the line of the chosen test.
    void link(ScoreChart& chart);

    const Line& line() const { return m_line; }
    /// Null with no baseline.
    const std::shared_ptr<const MappingDifference>& changes() const { return m_changes; }

signals:
    /// The tests, their values or the choice among them.
    void testsChanged();
    void lineChanged();
    void changesFound();

private:
    void listTests();
    void findLine();
    void findChanges();

    MatchState& m_state;
    TaskRunner m_runner;
    TaskRunner m_comparer;
    std::shared_ptr<MappingBaseline> m_baseline;
    bool m_isActive = false;
    std::vector<TestPlace> m_tests;
    std::size_t m_chosen = 0;
    Line m_line;
    std::shared_ptr<const MappingDifference> m_changes;
};

} // namespace onefold::ui
