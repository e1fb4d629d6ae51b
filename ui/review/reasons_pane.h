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

/// Why the selected pair matches, and the log of decisions.
class ReasonsPane : public QTabWidget {
    Q_OBJECT

public:
    ReasonsPane(Workspace& workspace, ReviewState& state);

    /// `title` names the two records.
    void showPair(RecordPair pair, const QString& title);
    void clearPair();
    void toggleLog();

private:
    void readLog();

    ReviewState& m_state;
    TaskRunner m_logReader;
    QStackedWidget* m_reasons;
    ExplanationView* m_explanation;
    WordPairsView* m_wordPairs;
    TableGrid* m_log;
};

} // namespace onefold::ui
