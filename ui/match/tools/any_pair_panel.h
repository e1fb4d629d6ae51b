#pragma once

#include "ui/match/results/result_panel.h"
#include "ui/state/match_state.h"

class QLineEdit;

namespace onefold::ui {

class ColumnPicker;
class PairGrid;

/// Explains two records that the steward names, matched or not.
class AnyPairPanel : public ResultPanel {
    Q_OBJECT

public:
    explicit AnyPairPanel(Workspace& workspace);

    QString hint() const override { return tr("Name two records to see how the rule scores them."); }

private:
    void fill() override;
    void showNothing(const QString& reason);

    MatchState& m_state;
    TaskRunner m_finder;
    ColumnPicker* m_column;
    QLineEdit* m_first;
    QLineEdit* m_second;
    PairGrid* m_grid;
};

} // namespace onefold::ui
