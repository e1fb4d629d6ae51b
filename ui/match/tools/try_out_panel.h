#pragma once

#include "ui/match/results/result_panel.h"
#include "ui/shell/task_runner.h"
#include "ui/state/match_setup.h"

class QLineEdit;

namespace onefold::ui {

class TableGrid;

/// Scores two typed values under every algorithm.
class TryOutPanel : public ResultPanel {
    Q_OBJECT

public:
    explicit TryOutPanel(Workspace& workspace);

    QString hint() const override { return {}; }

private:
    void fill() override;

    const MatchSetup& m_setup;
    TaskRunner m_scorer;
    QLineEdit* m_first;
    QLineEdit* m_second;
    TableGrid* m_grid;
};

} // namespace onefold::ui
