#pragma once

#include "ui/state/match_state.h"

#include <QWidget>

class QPushButton;

namespace onefold {
struct Suggestion;
}

namespace onefold::ui {

/// The button that writes a rule and keys from the data. They replace the present ones in one step that can be undone,
/// and after a question if those are the steward's own.
class FindDuplicates : public QWidget {
    Q_OBJECT

public:
    explicit FindDuplicates(Workspace& workspace);

    /// Waits for the tables if they are still loading.
    void start();

private:
    bool mayReplaceRule();
    void startOnceLoaded();
    void take(const Suggestion& suggestion);
    void showButton();

    Workspace& m_workspace;
    MatchState& m_state;
    TaskRunner m_runner;
    QPushButton* m_first; ///< Shown, as the page's primary button, until there is a rule.
    QPushButton* m_again;
    std::string m_replaceable; ///< The fingerprint of the rule that the steward has agreed to lose.
    bool m_isWaiting = false;
};

} // namespace onefold::ui
