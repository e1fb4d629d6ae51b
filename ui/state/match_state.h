#pragma once

#include "ui/shell/producer.h"
#include "ui/state/match_request.h"
#include "ui/state/match_setup.h"

namespace onefold::ui {

class MatchKeeper;

/// Runs the MatchSetup and holds its latest result, for every page that shows it: `workspace.shared<MatchState>()`.
/// Nothing runs unasked. A page calls refresh() when it is shown, and again on outdated() while it is visible.
class MatchState : public QObject {
    Q_OBJECT

public:
    enum class Status {
        Outdated,   ///< Waiting for refresh().
        Incomplete, ///< There is no table, or the setup has problems.
        Running,
        Current,
        OverLimit, ///< More pairs than the settings allow: see failure() and allowAllPairs().
        Stopped,   ///< By the user.
        Failed,
    };

    explicit MatchState(Workspace& workspace);

    MatchSetup& setup() const { return m_setup; }
    Status status() const { return m_status; }
    /// Whether there is a snapshot(), and it is that of the present settings.
    bool isCurrent() const { return m_status == Status::Current && m_snapshot; }
    bool isPending() const { return m_status == Status::Outdated || m_status == Status::Running; }
    const QString& failure() const { return m_failure; }

    /// Null, or of the chosen tables. While Outdated or Running it is the result of earlier settings.
    const SharedSnapshot& snapshot() const { return m_snapshot; }
    /// While a long run is under way.
    const std::optional<RunEstimate>& estimate() const { return m_estimate; }
    /// While a run that the project has kept is made again: see LastResult. Otherwise empty.
    const Table& lastGroups() const { return m_lastGroups; }
    /// The chosen tables' rows after cleaning, and as stored; none until a refresh() has loaded them.
    std::optional<MatchTables> tables() const;
    std::optional<MatchTables> originals() const;
    /// For exporting from the chosen tables() under the settings and decisions of that moment, whatever is on show.
    /// The recipe's tables are filled in.
    Producer producer(RunRecipe recipe) const;
    /// Their calls wait for one another, so they are for workers only.
    std::shared_ptr<Matcher> matcher() const { return m_matcher; }
    std::shared_ptr<Mapper> mapper() const { return m_mapper; }
    MatchKeeper& keeper() const { return m_keeper; }

    /// Starts a run unless the result is current or on its way.
    void refresh();
    /// Marks the result as outdated, without the signal. Call it once the decisions have been saved.
    void decisionsChanged();
    /// The same with the signal, for decisions that no page has seen.
    void decisionsImported();
    /// Raises the limit on pairs to what the refused run needs.
    void allowAllPairs();

signals:
    /// An edit has made the result out of date.
    void outdated();
    /// The status, the estimate or the snapshot.
    void changed();
    void snapshotChanged();

private:
    void followSetup();
    void followTables();
    void runOnceLoaded();
    MatchRequest request() const;
    void run(bool mayEstimate);
    void finish(MatchOutcome outcome);
    void setStatus(Status status);
    void giveUp(Status status, const QString& failure = {});

    Workspace& m_workspace;
    MatchSetup& m_setup;
    MatchKeeper& m_keeper;
    CleanedTable m_suspects;
    CleanedTable m_candidates;
    TaskRunner m_runner;
    std::shared_ptr<Matcher> m_matcher;
    std::shared_ptr<Mapper> m_mapper;
    Job m_job; ///< What the status is about.
    Status m_status = Status::Outdated;
    QString m_failure;
    std::uint64_t m_refusedPairs = 0;
    std::optional<RunEstimate> m_estimate;
    Table m_lastGroups;
    SharedSnapshot m_snapshot;
    bool m_haveDecisionsChanged = false; ///< Since the snapshot. Finding their records reads every row.
};

} // namespace onefold::ui
