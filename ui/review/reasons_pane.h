#pragma once

#include "core/match/match_tables.h"
#include "ui/shell/task_runner.h"

#include <QTabWidget>

class QStackedWidget;

namespace onefold::ui {

class ExplanationView;
class ReviewState;
class TableGrid;
class WordPairsView;

/// The arithmetic of the selected pair, and the log of decisions. It is hidden until asked for.
class ReasonsPane : public QTabWidget {
    Q_OBJECT

public:
    ReasonsPane(Workspace& workspace, ReviewState& state);

    /// `title` names the two records.
    void showPair(RecordPair pair, const QString& title);
    void clearPair();
    /// Each shows the pane on its tab, or hides the pane if that tab is in view.
    void toggleReasons() { toggle(0); }
    void toggleLog() { toggle(1); }

private:
    void toggle(int tab);
    void readLog();

    ReviewState& m_state;
    TaskRunner m_logReader;
    QStackedWidget* m_reasons;
    ExplanationView* m_explanation;
    WordPairsView* m_wordPairs;
    TableGrid* m_log;
};

} // namespace onefold::ui
