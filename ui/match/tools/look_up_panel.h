#pragma once

#include "ui/match/results/result_panel.h"
#include "ui/state/match_state.h"

class QFormLayout;

namespace onefold {
class LookUpIndex;
}

namespace onefold::ui {

class PairGrid;

/// Matches one typed record against the table, or against the second of two.
class LookUpPanel : public ResultPanel {
    Q_OBJECT

public:
    explicit LookUpPanel(Workspace& workspace);

    QString hint() const override { return tr("Type a record to see which records match it, and why."); }

private:
    void fill() override;
    void hideEvent(QHideEvent* event) override;
    void offerFields();
    Table typedRecord() const;
    void showMatches(const MatchResult& result);
    void showNothing(const QString& reason);

    MatchState& m_state;
    TaskRunner m_finder;
    std::shared_ptr<LookUpIndex> m_index;
    QFormLayout* m_form;
    std::vector<std::string> m_columns;
    std::map<std::string, QString> m_typed;
    PairGrid* m_grid;
};

} // namespace onefold::ui
