#include "ui/review/reasons_pane.h"

#include "ui/match/mapping/word_pairs_view.h"
#include "ui/review/review_state.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/explanation_view.h"
#include "ui/widgets/table_grid.h"

#include <QHeaderView>
#include <QStackedWidget>

#include <numeric>

namespace onefold::ui {

ReasonsPane::ReasonsPane(Workspace& workspace, ReviewState& state)
    : m_state(state), m_logReader(workspace, tr("Reading the log")), m_reasons(new QStackedWidget),
      m_explanation(named(new ExplanationView, "explanation")), m_wordPairs(new WordPairsView),
      m_log(named(new TableGrid(tr("The log of decisions, newest first")), "log"))
{
    setDocumentMode(true);
    m_explanation->setArithmeticShown(true);
    m_reasons->addWidget(m_explanation);
    m_reasons->addWidget(m_wordPairs);
    m_log->verticalHeader()->hide();
    m_log->setEmptyText(tr("Nothing has been decided yet."));
    addTab(m_reasons, QString());
    addTab(m_log, tr("Log (L)"));
    clearPair();
    hide();
    connect(this, &QTabWidget::currentChanged, this, &ReasonsPane::readLog);
    connect(&state, &ReviewState::viewChanged, this, &ReasonsPane::readLog);
}

void ReasonsPane::showPair(RecordPair pair, const QString& title)
{
    const Plan& plan = *m_state.review()->input().matches.plan;
    if (plan.tables.isLink() && plan.tables.isCandidate(pair.suspect) == plan.tables.isCandidate(pair.candidate)) {
        clearPair();
        return;
    }
    setTabText(0, title);
    m_reasons->setCurrentIndex(m_state.mapping() ? 1 : 0);
    if (m_state.mapping()) {
        m_wordPairs->showPair(*m_state.mapping(), pair.suspect, plan.tables.rowOf(pair.candidate));
    } else {
        m_explanation->showPair(plan, pair);
    }
}

void ReasonsPane::clearPair()
{
    setTabText(0, tr("Reasons"));
    m_reasons->setCurrentIndex(0);
    m_explanation->clear();
}

void ReasonsPane::toggle(int tab)
{
    setVisible(isHidden() || currentIndex() != tab);
    setCurrentIndex(tab);
    readLog();
}

void ReasonsPane::readLog()
{
    if (isHidden() || currentWidget() != m_log || !m_state.review()) {
        m_logReader.cancel();
        m_log->setTable({});
        return;
    }
    m_logReader.start([review = m_state.review()](Progress&) { return review->log(); },
                      [this](Table log) {
                          std::vector<Row> newestFirst(log.rowCount());
                          std::iota(newestFirst.rbegin(), newestFirst.rend(), Row{0});
                          m_log->setTable(std::move(log), std::move(newestFirst));
                      });
}

} // namespace onefold::ui
