#pragma once

#include "core/review/review_step.h"

#include <QList>
#include <QObject>

class QAction;

namespace onefold::ui {

class Page;
class PromptBar;
class RecordsView;
class ReviewState;

/// Everything a steward can do on the Review page, each with its key. They are the page's own actions.
class ReviewActions : public QObject {
    Q_OBJECT

public:
    ReviewActions(Page& page, ReviewState& state, RecordsView& records, PromptBar& prompt);

    /// The buttons for the usual decisions, and a menu of all the rest.
    QWidget* makeBar();
    QAction* find(const char* name) const;
    /// One for each place in the list of a link's other candidates.
    const QList<QAction*>& switches() const { return m_switches; }
    /// While something else has the page, and with it the keys.
    void setSuspended(bool isSuspended);

signals:
    void searchRequested();
    void sampleRequested();
    void reasonsRequested();
    void logRequested();

private:
    enum class Needs { Review, Item, Parts };

    QAction* add(const char* name, const QString& text, QKeySequence key, Needs needs, std::function<void()> act);
    void addVerdicts();
    void addRegrouping();
    void addSwitches();
    void addValues();
    void addTravel();
    void addWholeQueue();
    void refresh();

    void decide(DecisionAction action, const QString& undoText, ReviewStep step = {});
    void askForCollection(DecisionAction action, const QString& label, const QString& undoText);
    void pickValue();
    void typeValue();
    void fixValue();
    void splitByColumn();
    void askForScore();

    Page& m_page;
    ReviewState& m_state;
    RecordsView& m_records;
    PromptBar& m_prompt;
    std::vector<std::pair<QAction*, Needs>> m_actions;
    QList<QAction*> m_switches;
    bool m_isSuspended = false;
    std::array<std::uint32_t, 2> m_lastCollections{}; ///< The one in view, and the one before.
};

} // namespace onefold::ui
