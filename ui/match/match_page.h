#pragma once

#include "ui/match/insights.h"
#include "ui/shell/page.h"

class QComboBox;
class QStackedWidget;

namespace onefold::ui {

class FindDuplicates;
class JobFiles;
class TablePicker;

/// The rule, keys and options at the top, and their result all round them, following every edit.
class MatchPage : public Page {
    Q_OBJECT

public:
    explicit MatchPage(Workspace& workspace);

    void useTable(TableId table) override;

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* makeTopBar();
    QWidget* makeFileButton();
    QWidget* makeEditors();
    QWidget* makeEmptyState();
    void followSetup();

    MatchState& m_state;
    Insights m_insights;
    JobFiles* m_files;
    TablePicker* m_suspects;
    TablePicker* m_candidates;
    QComboBox* m_method;
    FindDuplicates* m_finder;
    QWidget* m_starters;
    QStackedWidget* m_stack;
    QStackedWidget* m_editors;
};

} // namespace onefold::ui
