#pragma once

#include "ui/match/mapping/mapping_insights.h"
#include "ui/shell/task_runner.h"

#include <QWidget>

namespace onefold::ui {

/// The Match page's body while two tables are matched by transformation weights and mapping rules.
class MappingView : public QWidget {
    Q_OBJECT

public:
    explicit MappingView(Workspace& workspace);

private:
    enum class Part { Weights, Rules };

    void showEvent(QShowEvent* /*event*/) override { m_insights.setActive(true); }
    void hideEvent(QHideEvent* /*event*/) override { m_insights.setActive(false); }
    QWidget* makeEditors();
    QWidget* makeCsvButton();
    void importPart(Part part);
    void exportPart(Part part);

    Workspace& m_workspace;
    MatchSetup& m_setup;
    MappingInsights m_insights;
    TaskRunner m_reader;
};

} // namespace onefold::ui
