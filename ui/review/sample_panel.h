#pragma once

#include "core/review/sample_check.h"
#include "ui/shell/task_runner.h"

#include <QStackedWidget>

class QLabel;
class QProgressBar;

namespace onefold::ui {

class EmptyState;
class RecordsView;
class ReviewState;

/// Asks about random pairs, with no sign of what the rule made of them, and then says how often the rule is right.
class SamplePanel : public QStackedWidget {
    Q_OBJECT

public:
    SamplePanel(Workspace& workspace, ReviewState& state);

    void start();

signals:
    void closed();

private:
    QWidget* makeQuestion();
    void judge(Judgement judgement);
    void showEntry(std::size_t position);
    void finish();

    ReviewState& m_state;
    TaskRunner m_drawer;
    QLabel* m_count;
    QProgressBar* m_bar;
    RecordsView* m_records;
    EmptyState* m_result;
    BlindSample m_sample;
    std::size_t m_position = 0;
};

} // namespace onefold::ui
