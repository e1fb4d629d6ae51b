#pragma once

#include "ui/shell/task_runner.h"
#include "ui/state/match_setup.h"

#include <QWidget>

namespace onefold::ui {

/// The Match page's editors while two tables are matched by transformation weights and mapping rules.
class MappingView : public QWidget {
    Q_OBJECT

public:
    explicit MappingView(Workspace& workspace);

private:
    enum class Part { Weights, Rules };

    QWidget* makeEditors();
    QWidget* makeCsvButton();
    void importPart(Part part);
    void exportPart(Part part);

    Workspace& m_workspace;
    MatchSetup& m_setup;
    TaskRunner m_reader;
};

} // namespace onefold::ui
