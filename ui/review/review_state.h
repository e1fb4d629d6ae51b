#pragma once

#include "core/workflow/review/review.h"
#include "ui/state/match_state.h"

#include <QTimer>

namespace onefold::ui {

/// The review of the job in hand. Each step runs on the storage thread, and its outcome is shown once it is saved.
class ReviewState : public QObject {
    Q_OBJECT

public:
    explicit ReviewState(Workspace& workspace);
    ~ReviewState() override;

    MatchState& match() const { return m_match; }
    /// Null until the job has run and its review is open. A worker may hold it.
    const std::shared_ptr<Review>& review() const { return m_review; }
    const ReviewView& view() const { return m_view; }
    /// Set if the job uses transformation weights.
    const std::shared_ptr<const MappingResult>& mapping() const { return m_mapping; }
    bool isOpening() const { return m_opener.isRunning() || m_match.isPending() || m_pendingSteps > 0; }

    /// A review is opened only while the page is in view.
    void setActive(bool isActive);
    /// Runs the job again if that is needed, also after it was stopped.
    void open();

    void setFilter(const ReviewFilter& filter);
    void goTo(std::size_t position);
    void goToCollection(std::uint32_t number);

    /// About the item in view. It is ignored while another is on its way, so no key decides what was never seen.
    void decide(const ReviewStep& step, const QString& undoText);
    void acceptFrom(int score);
    void keepSample(const BlindSample& sample);
    void importLabels(const std::string& path);
    /// The newest decision that stands, also one of an earlier day.
    void undo();

signals:
    /// Another review is open, or none.
    void reviewChanged();
    void viewChanged();

    void failed(const QString& text);

private:
    using Step = std::function<ReviewView(Review&, Project&, Progress&)>;
    class Reversible;

    /// Also goes to a collection that another page has asked for.
    void catchUp();
    void followSetup();
    void openOnceMatched();
    void close();
    /// `logged` is called if the step added to the log.
    void run(Step step, const QString& title = {}, std::function<void(std::int64_t)> logged = {});
    void runDecision(Step step, const QString& undoText, const QString& title = {});
    void reverse(const DecisionScope& scope, DecisionAction undoOrRedo, std::int64_t number);
    void afterLogging();
    void saveNumbers();

    Workspace& m_workspace;
    MatchState& m_match;
    TaskRunner m_opener;
    QTimer m_saveTimer;
    bool m_isActive = false;
    Job m_job; ///< These two are what the review is of.
    std::vector<TableInfo> m_tables;
    std::shared_ptr<const MappingResult> m_mapping;
    std::shared_ptr<Review> m_review;
    ReviewView m_view;
    std::vector<Row> m_formerRecords; ///< Of the item in view when a cell was fixed, for the next review to return to.
    int m_pendingSteps = 0;
};

} // namespace onefold::ui
