#pragma once

#include "ui/shell/workspace.h"
#include "ui/state/match_request.h"

#include <QTimer>

#include <memory>

namespace onefold::ui {

/// Leaves the newest result in the project for the next opening: once edits have paused, or on closing.
class MatchKeeper : public QObject {
public:
    explicit MatchKeeper(Workspace& workspace);
    ~MatchKeeper() override;

    /// `wider` are the matches of its rule at a lower threshold, if they are known.
    void offer(SharedSnapshot run, const Matches& wider = {});
    void saveNow();

private:
    struct Offer {
        SharedSnapshot run;
        Matches scanned;
    };

    Workspace& m_workspace;
    QTimer m_pause;
    std::shared_ptr<Offer> m_offer;
};

} // namespace onefold::ui
