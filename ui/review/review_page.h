#pragma once

#include "ui/review/review_state.h"
#include "ui/shell/page.h"

class QPushButton;
class QStackedWidget;

namespace onefold::ui {

class CandidateList;
class EmptyState;
class ItemHeader;
class PromptBar;
class QueuePane;
class ReasonsPane;
class RecordsView;
class ReviewActions;
class SamplePanel;

class ReviewPage : public Page {
    Q_OBJECT

public:
    explicit ReviewPage(Workspace& workspace);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* makeItemPane();
    void followReview();
    void followView();
    void showOutcome();
    void showNoItem();
    void showPair();
    void setSampling(bool isSampling);

    ReviewState m_state;
    QStackedWidget* m_stack;
    EmptyState* m_empty;
    QPushButton* m_goToMatch;
    PromptBar* m_prompt;
    RecordsView* m_records;
    ReviewActions* m_actions;
    QueuePane* m_queue;
    ItemHeader* m_header;
    MessageLabel* m_outcome;
    MessageLabel* m_doubt;
    MessageLabel* m_warnings;
    MessageLabel* m_notes;
    CandidateList* m_candidates;
    EmptyState* m_noItem;
    ReasonsPane* m_reasons;
    SamplePanel* m_sample;
};

} // namespace onefold::ui
