#pragma once

#include "ui/shell/messages.h"
#include "ui/shell/tasks.h"

#include <QElapsedTimer>
#include <QStatusBar>
#include <QTimer>

class QLabel;
class QProgressBar;
class QToolButton;

namespace onefold::ui {

/// Shows the longest-running task with its time left and Cancel, the latest message, and the way to all of them.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    StatusBar(Tasks& tasks, Messages& messages);

private:
    void showProgress();
    QString timeLeft(double fraction) const;
    void showLatest(Severity severity, const QString& text);
    void showCount();
    void listMessages();

    Tasks& m_tasks;
    Messages& m_messages;
    std::weak_ptr<Progress> m_shown; ///< Cancel stops only the work that stands beside it.
    QTimer m_poll;
    QTimer m_fade;
    std::string m_stage;
    QElapsedTimer m_stageTime;
    double m_firstFraction = 0; ///< When the stage was first seen.
    QProgressBar* m_bar;
    QLabel* m_stageLabel;
    QToolButton* m_cancel;
    QWidget* m_progress;
    QLabel* m_latest;
    QToolButton* m_count;
};

} // namespace onefold::ui
