#pragma once

#include "core/workflow/tuning/teaching.h"
#include "ui/state/match_state.h"
#include "ui/widgets/message_label.h"

namespace onefold::ui {

/// Refits to the decisions in the background, and says what taking the refit would gain and lose.
class RefitOffer : public MessageLabel {
    Q_OBJECT

public:
    explicit RefitOffer(Workspace& workspace);

    /// For the match's present result.
    void refit();
    void withdraw();

private:
    void refitRule(const SharedSnapshot& snapshot);
    void refitWeights(const SharedSnapshot& snapshot);
    void offer(const RefitEffect& effect, bool isNew, std::function<void()> take);

    Workspace& m_workspace;
    MatchState& m_state;
    TaskRunner m_runner;
    std::function<void()> m_take;
};

} // namespace onefold::ui
