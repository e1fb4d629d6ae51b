#pragma once

#include "ui/match/results/result_panel.h"

class QBoxLayout;
class QStackedWidget;
class QTabBar;

namespace onefold::ui {

/// The lower half of the Match page: views of a result, one at a time, beside the explanation of a pair.
class ResultTabs : public QWidget {
    Q_OBJECT

public:
    explicit ResultTabs(QWidget* explanation);

    /// Returns the tab's index.
    int addPanel(ResultPanel* panel, const QString& title);
    /// Beside the tabs.
    void addControl(QWidget* control);
    QTabBar* bar() const { return m_tabs; }
    ResultPanel& currentPanel() const;

signals:
    /// Of the panel in view. A null `plan` for no pair.
    void pairChosen(const std::shared_ptr<const onefold::Plan>& plan, onefold::RecordPair pair);

private:
    QTabBar* m_tabs;
    QBoxLayout* m_top;
    QStackedWidget* m_panels;
};

} // namespace onefold::ui
