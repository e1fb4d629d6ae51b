#pragma once

#include "ui/match/results/result_panel.h"
#include "ui/state/match_state.h"

#include <set>

namespace onefold::ui {

class PairGrid;
class RefitOffer;

/// Asks about one pair at a time, a keystroke each, and offers a refit as the answers come.
class TeachPanel : public ResultPanel {
    Q_OBJECT

public:
    explicit TeachPanel(Workspace& workspace);

    QString hint() const override { return tr("How the rule scores the pair in question appears here."); }

private:
    void fill() override;
    void findQuestions();
    void take(SharedSnapshot snapshot, std::vector<RecordPair> questions);
    void answer(std::optional<bool> isSame);
    void showQuestion();
    QWidget* makeAnswerButton(const QString& text, const char* name, Qt::Key key, std::optional<bool> isSame);

    Workspace& m_workspace;
    MatchState& m_state;
    TaskRunner m_finder;
    SharedSnapshot m_snapshot;           ///< That the questions are about.
    std::vector<RecordPair> m_questions; ///< The first is the one shown.
    std::set<RecordPair> m_passed;       ///< Answered or skipped, which a result on its way may not know yet.
    PairGrid* m_grid;
    QWidget* m_buttons = nullptr;
    RefitOffer* m_offer;
};

} // namespace onefold::ui
