#include "ui/match/results/result_tabs.h"

#include "ui/theme/theme.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabBar>

namespace onefold::ui {

ResultTabs::ResultTabs(QWidget* explanation)
    : m_tabs(named(new QTabBar, "resultTabs", tr("Views of the result"))), m_top(makeRow({m_tabs})),
      m_panels(new QStackedWidget)
{
    m_tabs->setDrawBase(false);
    m_tabs->setExpanding(false);
    m_top->setStretchFactor(m_tabs, 1);
    m_top->setContentsMargins(0, space(1), space(2), space(1));
    QSplitter* body = makeSplitter("matchResults", Qt::Horizontal, {m_panels, explanation});
    body->setSizes({space(170), space(105)});
    QBoxLayout* column = makeColumn({makeDivider(), body}, 0, 0);
    column->insertLayout(0, m_top);
    column->setStretchFactor(body, 1);
    setLayout(column);

    connect(m_tabs, &QTabBar::currentChanged, this, [this, explanation] {
        emit pairChosen(nullptr, {});
        explanation->setVisible(!currentPanel().hint().isEmpty());
        m_panels->setCurrentWidget(&currentPanel());
    });
}

int ResultTabs::addPanel(ResultPanel* panel, const QString& title)
{
    m_panels->addWidget(panel);
    connect(panel, &ResultPanel::pairChosen, this, [this, panel](const auto& plan, RecordPair pair) {
        if (&currentPanel() == panel) {
            emit pairChosen(plan, pair);
        }
    });
    return m_tabs->addTab(title);
}

void ResultTabs::addControl(QWidget* control)
{
    m_top->addWidget(control);
}

ResultPanel& ResultTabs::currentPanel() const
{
    return *static_cast<ResultPanel*>(m_panels->widget(m_tabs->currentIndex()));
}

} // namespace onefold::ui
